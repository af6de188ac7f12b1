import { expect, test } from "vitest";
import { contains, overlaps, pointersTo, seenIn, shotOf, type Box, type Size } from "../../src/multiverse/map/camera";

const PHONE: Size = [390, 400];
const MAP: Size = [60, 60];
const at = (x: number, y: number): Box => [x, y, x + 1, y + 1];
const action = (needed: Box[], wanted: Box[] = [], calm = false) => ({ key: "", needed, wanted, calm });

test("a far foe is left out rather than make squares too small to tap", () => {
  const shot = shotOf(action([at(10, 10)], [at(50, 10), at(20, 12)]), PHONE, MAP);
  expect(shot.pixels).toBeGreaterThanOrEqual(28);
  expect([at(10, 10), at(20, 12), at(50, 10)].map((box) => contains(seenIn(shot, PHONE), box))).toEqual([
    true,
    true,
    false,
  ]);
});

test("an archer and their target are both shown, unless they are too far apart to make out", () => {
  const shown = (target: Box) => {
    const seen = seenIn(shotOf(action([at(10, 10), target]), PHONE, MAP), PHONE);
    return [contains(seen, at(10, 10)), contains(seen, target)];
  };
  expect(shown(at(26, 10))).toEqual([true, true]);
  expect(shown(at(50, 10))).toEqual([true, false]);
});

test("the view keeps still for somebody else's move that is already in sight", () => {
  const now = { x: 12, y: 12, pixels: 30 };
  expect(shotOf(action([at(8, 8)], [at(2, 2)], true), PHONE, MAP, now)).toBe(now);
  expect(shotOf(action([at(30, 8)], [], true), PHONE, MAP, now).x).toBe(30.5);
});

test("a person's own zoom is kept, and the view never leaves the map", () => {
  expect(shotOf(action([at(0, 0)]), PHONE, MAP, { x: 30, y: 30, pixels: 100 }, true)).toEqual({
    x: expect.closeTo(1.95),
    y: 2,
    pixels: 100,
  });
});

test("foes off screen are pointed at from their edge, clear of every figure", () => {
  const shot = { x: 10, y: 10, pixels: 40 };
  const pointers = pointersTo([at(30, 9.5), at(31, 9.5), at(9.5, 0), at(11, 11)], [at(14, 9.5)], shot, [400, 400], 32);
  expect(pointers.map(({ angle, targets }) => [angle, targets])).toEqual([
    [0, [0, 1]],
    [-90, [2]],
  ]);
  const [{ x, y }] = pointers;
  expect(x).toBe(384);
  expect(overlaps([x - 16, y - 16, x + 16, y + 16], [360, 180, 400, 220])).toBe(false);
});
