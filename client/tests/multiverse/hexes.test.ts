import { expect, test } from "vitest";
import { middle } from "../../src/multiverse/campaign/hexes";
import { ROW } from "../../src/multiverse/map/squares";

test.each([
  [2 * ROW + 2, [-1, 1, -ROW - 1, -ROW, ROW - 1, ROW]],
  [3 * ROW + 2, [-1, 1, -ROW, -ROW + 1, ROW, ROW + 1]],
])("the six neighbors of hex %i are drawn one unit from it", (hex, steps) => {
  const [x, y] = middle(hex);
  for (const [toX, toY] of steps.map((step) => middle(hex + step))) expect(Math.hypot(toX - x, toY - y)).toBeCloseTo(1);
});
