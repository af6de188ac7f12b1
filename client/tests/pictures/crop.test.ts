import { expect, test } from "vitest";
import { cropIn, inside, withCrop } from "../../src/pictures/crop";

test("an id without a crop stands for the middle, and a new crop replaces the old", () => {
  expect(cropIn("abc")).toEqual({ x: 500, y: 500, size: 1000 });
  expect(withCrop("abc-1-2-300", { x: 4, y: 5, size: 600 })).toBe("abc-4-5-600");
});

test("a circle dragged off a wide picture stops at its edges", () => {
  expect(inside({ x: -40, y: 2000, size: 500 }, 400, 200)).toEqual({ x: 125, y: 750, size: 500 });
});
