import { expect, test } from "vitest";
import { middle } from "../../src/multiverse/campaign/hexes";
import { glyphs, lineThrough, neighbors, roads, waters } from "../../src/multiverse/campaign/regionInk";
import { ROW } from "../../src/multiverse/map/squares";

const drawn = (map: string) =>
  map.split(" ").flatMap((row, y) => [...row].map((sign, x) => ({ hex: y * ROW + x, land: sign.replace("?", "") })));
const strokes = (path: string) => path.split("M").length - 1;

test.each([2 * ROW + 2, 3 * ROW + 2])("hex %i has six neighbors, each one unit away", (hex) => {
  const [x, y] = middle(hex);
  expect(new Set(neighbors(hex)).size).toBe(6);
  for (const [toX, toY] of neighbors(hex).map(middle)) expect(Math.hypot(toX - x, toY - y)).toBeCloseTo(1);
});

test.each([
  ["~~~ ...", 2, 0],
  ["~~. ~..", 0, 1],
  ["~.. ...", 0, 1],
])("the water of %s is %i reaches of river and %i of lake", (map, rivers, lakes) => {
  expect([strokes(waters(drawn(map)).rivers), strokes(waters(drawn(map)).lakes)]).toEqual([rivers, lakes]);
});

test("a road runs on to the place at its end, and cuts no corner", () => {
  expect(strokes(roads(drawn("==."), [2]))).toBe(2);
  expect(strokes(roads(drawn("== =."), []))).toBe(2);
});

test("unknown land is left blank", () => {
  expect(new Set(glyphs(drawn("?&? ???")).map(({ hex }) => hex))).toEqual(new Set([1]));
});

test("a party that has not set out has no route", () => {
  expect([lineThrough([]), lineThrough([3]), strokes(lineThrough([3, 4, 5]))]).toEqual(["", "", 1]);
});
