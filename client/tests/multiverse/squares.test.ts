import { describe, expect, test } from "vitest";
import * as squares from "../../src/multiverse/map/squares";
import type { RangeView } from "../../src/wire";

const { ROW } = squares;
const at = (x: number, y: number) => y * ROW + x;

describe("sets of squares", () => {
  const runs = [at(1, 0), 2, at(4, 3), 1];

  test("a run holds its first square and not the one after its last", () => {
    expect([0, 1, 2, 3].map((square) => squares.covers(runs, square))).toEqual([false, true, true, false]);
    expect(squares.each(runs)).toEqual([at(1, 0), at(2, 0), at(4, 3)]);
  });

  test("runs are read from the terrain's signs", () => {
    expect(squares.runsOf([".##.", "~..#"], "#~")).toEqual([at(1, 0), 2, at(0, 1), 1, at(3, 1), 1]);
    expect(squares.runsOf(["  ..", "    "], "^ ")).toEqual([at(2, 0), 2]);
  });

  test("each run is drawn as a rectangle", () => {
    expect(squares.shape(runs)).toBe("M1,0h2v1h-2zM4,3h1v1h-1z");
  });

  test("an outline leaves out the side that two squares share", () => {
    const sides = squares.outline([at(1, 1), 2]).match(/M[^M]+/g)!;
    expect(sides.toSorted()).toEqual(["M1 1h1", "M1 1v1", "M1 2h1", "M2 1h1", "M2 2h1", "M3 1v1"]);
  });

  test("bounds are left, top, right and bottom, and no squares have none", () => {
    expect(squares.boundsOf([at(5, 1), at(2, 7), at(3, 3)])).toEqual([2, 1, 5, 7]);
    expect(squares.boundsOf([])).toEqual([]);
  });
});

describe("places", () => {
  test("a large token covers four squares while it is on the map", () => {
    const ogre = { square: at(2, 2), size: 2, on_map: true };
    const covered = squares.each([0, 6 * ROW]).filter((square) => squares.standsOn(ogre, square));
    expect(covered).toEqual([at(2, 2), at(3, 2), at(2, 3), at(3, 3)]);
    expect(squares.standsOn({ ...ogre, on_map: false }, at(2, 2))).toBe(false);
  });

  test("a large mover is beside a target from two squares up and to the left", () => {
    expect(squares.boundsOf(squares.beside(at(5, 5), 1, 1))).toEqual([4, 4, 6, 6]);
    expect(squares.boundsOf(squares.beside(at(5, 5), 1, 2))).toEqual([3, 3, 6, 6]);
    expect(squares.boundsOf(squares.beside(at(5, 5), 3, 1))).toEqual([4, 4, 8, 8]);
  });

  test.each([
    [at(8, 4), "3 east and 1 north", 3],
    [at(5, 9), "4 south", 4],
    [at(3, 5), "2 west", 2],
    [at(5, 5), "here", 0],
  ])("square %i lies %s", (to, words, length) => {
    expect([squares.bearing(at(5, 5), to), squares.lineLength(at(5, 5), to)]).toEqual([words, length]);
  });
});

describe("routes", () => {
  /** From square 0, one action leads two squares east and a second leads two more. */
  const range = (changes: Partial<RangeView> = {}): RangeView => ({
    actor: "ann",
    gait: "stride",
    barred: "",
    risky: [],
    bands: [
      [1, 2],
      [3, 2],
    ],
    safe_ends: [],
    safe: [],
    direct: [[-1, [1, 4]]],
    ranks: [
      [1, 3],
      [2, 4],
    ],
    only_if_quicker_than: null,
    ...changes,
  });
  const gaits = (ranges: RangeView[], to: number) => squares.waysTo(ranges, 0, [to]).map(({ gait }) => gait);

  test("a route follows the tree back to the start, and takes its band's actions", () => {
    expect(squares.waysTo([range()], 0, [3])).toEqual([
      { gait: "stride", to: 3, actions: 2, squares: [0, 1, 2, 3], risky: [], rank: 2 },
    ]);
  });

  test("a square outside every band has no route", () => {
    expect(gaits([range(), range({ gait: "jump", barred: "Prone.", bands: [], ranks: [] })], 5)).toEqual([]);
  });

  test("a safe end is reached by the safe tree", () => {
    const around = range({
      risky: [1, 1],
      safe_ends: [2, 1],
      safe: [
        [ROW - 1, [2, 1]],
        [-ROW - 1, [at(1, 1), 1]],
      ],
    });
    expect(squares.waysTo([around], 0, [2])).toMatchObject([{ squares: [0, at(1, 1), 2], risky: [], rank: 1 }]);
  });

  test("leaving a Risky square takes the Risky rank, and stopping on one does not", () => {
    expect(squares.waysTo([range({ risky: [2, 1] })], 0, [3, 2])).toMatchObject([
      { to: 2, risky: [], rank: 1 },
      { to: 3, risky: [2], rank: 4 },
    ]);
  });

  test("a gait with no tree goes straight there", () => {
    expect(squares.waysTo([range({ gait: "teleport", direct: [] })], 0, [4])[0].squares).toEqual([0, 4]);
  });

  test("the server's ranks decide the order, whatever the gaits", () => {
    expect(gaits([range({ gait: "jump", ranks: [[11, 13]] }), range()], 1)).toEqual(["stride", "jump"]);
    expect(gaits([range(), range({ gait: "jump", ranks: [[0, 0]] })], 1)).toEqual(["jump", "stride"]);
  });

  test("of two equal ranks the shorter comes first", () => {
    expect(squares.waysTo([range()], 0, [2, 1]).map(({ to }) => to)).toEqual([1, 2]);
  });

  test("a gait that must be quicker than another is dropped where it is not", () => {
    const swim = range({ gait: "swim", bands: [[1, 4]], only_if_quicker_than: "stride" });
    expect(gaits([range(), swim], 2)).toEqual(["stride"]);
    expect(gaits([range(), swim], 4)).toEqual(["swim", "stride"]);
  });
});
