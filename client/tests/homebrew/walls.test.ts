import { expect, test } from "vitest";
import { erasableLines, withoutLines } from "../../src/homebrew/painters/walls";

const [WALL, LEFT_PANE, RIGHT_PANE, DOORWAY] = [0, 1, 2, 3].map((x) => [x, 0, x + 1, 0]);
const DOOR = { kind: "door", lines: [DOORWAY] };
const PLAN = { walls: [WALL], portals: [{ kind: "window", lines: [LEFT_PANE, RIGHT_PANE] }, DOOR] };

test("walls and windows can be erased, and doors cannot", () => {
  expect(erasableLines(PLAN)).toEqual([WALL, LEFT_PANE, RIGHT_PANE]);
  expect(withoutLines(PLAN, [DOORWAY])).toEqual(PLAN);
});

test("lines are matched by value, and a window goes with its last line", () => {
  expect(withoutLines(PLAN, [[...WALL], [...LEFT_PANE]])).toEqual({
    walls: [],
    portals: [{ kind: "window", lines: [RIGHT_PANE] }, DOOR],
  });
  expect(withoutLines(PLAN, [LEFT_PANE, RIGHT_PANE])).toEqual({ walls: [WALL], portals: [DOOR] });
});

test("a draft whose walls are not a list has none", () => {
  expect(erasableLines({ walls: "many", portals: [{ kind: "window" }] })).toEqual([]);
});
