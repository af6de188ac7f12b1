import { expect, test } from "vitest";
import { contours, grown, lightFrom, roughened, ROUGHNESS, straight } from "../../src/looks/contours";
import { firelight, softShade, withWalls } from "../../src/looks/shade";
import type { Point } from "../../src/looks/shapes";

const rock = (...rows: string[]) => contours(rows[0].length, rows.length, (x, y) => rows[y]?.[x] === "#");
/** By the shoelace formula, a hole's area is negative. */
const area = (loop: Point[]) =>
  loop.reduce((sum, [x, y], at) => sum + (loop.at(at - 1)![0] * y - x * loop.at(at - 1)![1]) / 2, 0);

test("a block is bordered by one loop, of which only the corners are drawn", () => {
  expect(straight(rock("....", ".##.", "...."))).toBe("M1 1L3 1L3 2L1 2z");
});

test("a hole is a loop that runs the other way", () => {
  expect(rock("###", "#.#", "###").map(area)).toEqual([9, -1]);
});

test("squares that meet at a corner are kept apart", () => {
  expect(rock("#.", ".#").map(area)).toEqual([1, 1]);
});

test("the loops of every map of three by three enclose just its rock", () => {
  for (let bits = 0; bits < 512; bits++) {
    const signs = bits.toString(2).padStart(9, "0").replaceAll("1", "#");
    const enclosed = rock(...signs.match(/.../g)!).reduce((sum, loop) => sum + area(loop), 0);
    expect(enclosed).toBe(signs.split("#").length - 1);
  }
});

test("a loop grows and shrinks evenly, at an inner corner too", () => {
  const [corner] = rock("#.", "##");
  expect(straight([corner], 0.25)).toBe("M-0.25 -0.25L1.25 -0.25L1.25 0.75L2.25 0.75L2.25 2.25L-0.25 2.25z");
  expect(area(grown(rock("#")[0], -0.25))).toBe(0.25);
});

test("a rough wall strays little from the grid, and keeps its shape as more of it is found", () => {
  const [seen, whole] = [rock("##.."), rock("####")].map(([loop]) => roughened(loop, 5));
  const top = whole.slice(0, 12).map(([, y]) => Math.abs(y));
  expect(Math.max(...top)).toBeLessThanOrEqual(ROUGHNESS);
  expect(Math.max(...top)).toBeGreaterThan(0);
  expect(seen.slice(0, 6)).toEqual(whole.slice(0, 6));
});

test("light stops at a wall, thick or thin, and otherwise at its reach", () => {
  const east = (points: Point[]) => Math.max(...points.map(([x]) => x));
  expect(east(lightFrom([0, 0], 4, () => false))).toBeCloseTo(4.5, 1);
  expect(east(lightFrom([0, 0], 4, (x) => x >= 2))).toBeLessThan(2.15);
  expect(east(lightFrom([0, 0], 4, () => false, [[2, -9, 2, 9]]))).toBeCloseTo(2);
});

test("only a known fire throws light", () => {
  expect(firelight(["..*.."], [], "#ffaa00", 1)).toHaveLength(1);
  expect(firelight(["..   "], [], "#ffaa00", 1)).toEqual([]);
});

test("a soft shade is as dark in its middle as was asked", () => {
  const through = softShade(rock("#"), "#000000", 0.4).reduce((left, { opacity }) => left * (1 - opacity!), 1);
  expect(through).toBeCloseTo(0.6);
  expect(softShade(rock("#"), "#000000", 1)[0].opacity).toBe(1);
});

test("a wall is lit by the square beside it, and the rock behind it is not", () => {
  const shaded = withWalls(["..##"], (x) => x === 0).reduce((sum, loop) => sum + area(loop), 0);
  // With its margin the map is 6 by 3, of which the 3 by 3 around the lit square is bright, but for the dark square.
  expect(shaded).toBe(18 - 8);
});
