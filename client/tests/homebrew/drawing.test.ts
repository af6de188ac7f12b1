import { expect, test } from "vitest";
import { Drawing } from "../../src/homebrew/painters/drawing";
import { draftOf } from "./kit";

const drawingOf = (plan: object) => new Drawing(draftOf(plan), []);

test("ragged rows are padded with floor, and no map is one square", () => {
  expect(drawingOf({ map: "###\n#\n" }).rows).toEqual(["###", "#.."]);
  expect(drawingOf({}).rows).toEqual(["."]);
});

test("painting over a feature's letter takes the feature off the map", () => {
  const drawing = drawingOf({
    map: "ab.",
    ways: [
      { label: "Out", at: "a" },
      { label: "Up", at: "b" },
    ],
  });
  drawing.paint(
    [
      [0, 0],
      [2, 0],
    ],
    "#",
  );
  expect(drawing.rows).toEqual(["#b#"]);
  expect(drawing.features.map(({ at }) => at)).toEqual(["", "b"]);
});

test("a moved sign leaves the ground behind", () => {
  const drawing = drawingOf({ map: "A.\n.." });
  drawing.move("A", [1, 1], "=");
  expect(drawing.rows).toEqual(["=.", ".A"]);
  expect(drawing.marks({ ".": 1, "=": 1 })).toEqual([{ x: 1, y: 1, sign: "A" }]);
});

test("a name gets its initial in either case, or else the first free letter", () => {
  expect(drawingOf({ map: ".." }).freeLetter("Goblin")).toBe("g");
  expect(drawingOf({ map: "g." }).freeLetter("Goblin")).toBe("G");
  expect(drawingOf({ map: "ga", key: { G: {} } }).freeLetter("Goblin")).toBe("b");
  expect(drawingOf({ map: ".." }).freeLetter("竜")).toBe("a");
});
