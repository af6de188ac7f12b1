import { expect, test } from "vitest";
import { distanceToLine, simplified, squaresAlong, squaresBetween, type Point } from "../../src/mapTools/strokes";

test("a stroke between two far points passes every square, in either direction", () => {
  const squares = ["0,0", "1,0", "1,1", "2,1", "3,1", "3,2", "4,2"];
  expect(squaresAlong([0.5, 0.5], [4.5, 2.5]).map(String)).toEqual(squares);
  expect(squaresAlong([4.5, 2.5], [0.5, 0.5]).map(String)).toEqual(squares.toReversed());
});

test("a diagonal stroke leaves no gap at the corners", () => {
  expect(squaresAlong([0.5, 0.5], [2.5, 2.5]).map(String)).toEqual(["0,0", "1,0", "1,1", "2,1", "2,2"]);
});

test("a box runs from its first corner to its last", () => {
  expect(squaresBetween([2, 0], [1, 1]).map(String)).toEqual(["2,0", "1,0", "2,1", "1,1"]);
});

test("a simplified line keeps its corners and stays close to every point", () => {
  const wobbly = Array.from({ length: 200 }, (_, n): Point => [Math.min(n, 100), Math.max(0, n - 100) + (n % 2) / 10]);
  const line = simplified(wobbly, 0.5);
  expect(line).toHaveLength(3);
  expect(Math.max(...wobbly.map((point) => distanceToLine(point, line)))).toBeLessThanOrEqual(0.5);
});
