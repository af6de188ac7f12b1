import { expect, test } from "vitest";
import { chaptersOf, fresh, idsIn, shapeOf, trail } from "../../src/homebrew/data";
import type { Shape } from "../../src/wire";
import { LAYOUTS, part } from "./kit";

test("a value picks its alternative by its tag, or else by whether it is a table", () => {
  const either: Shape = { form: "either", of: [{ form: "dice" }, part("Story"), part("Band")] };
  const picked = ["1d6", { kind: "band" }, { kind: "unknown" }].map((value) => shapeOf(LAYOUTS, either, value));
  expect(picked).toEqual([{ form: "dice" }, part("Band"), part("Story")]);
});

test("a new value has its tag and its required fields, within their bounds", () => {
  expect(fresh(LAYOUTS, part("Band"))).toEqual({ kind: "band", count: 2 });
  expect(fresh(LAYOUTS, { form: "list", least: 2, of: [{ form: "dice" }] })).toEqual(["1d6", "1d6"]);
  expect(fresh(LAYOUTS, { form: "whole", least: -5, most: -1 })).toBe(-1);
});

test("ids are found with their lists, and a field of the wrong type is passed over", () => {
  const scene = { name: "Gate", to: ["hall", ""], fights: "wolves", ends: ["won"] };
  expect([...idsIn(LAYOUTS, part("Story"), scene)]).toEqual([
    ["scenes", "hall"],
    ["endings", "won"],
  ]);
});

test("an entry's chapters are its tables of things with ids", () => {
  expect(chaptersOf(LAYOUTS.Adventure).map(({ name }) => name)).toEqual(["scenes", "bands", "endings"]);
  expect(chaptersOf(LAYOUTS.Story)).toEqual([]);
});

test("the way to a mistake is told by labels and names, and a stray field by its own name", () => {
  const [name, ...rest] = LAYOUTS.Ending.blanks;
  const layouts = { Ending: { ...LAYOUTS.Ending, blanks: [{ ...name, label: "What it is called" }, ...rest] } };
  const endings: Shape = { form: "list", of: [part("Ending")] };
  const value = [{ name: "Peace" }, {}];
  expect(trail(layouts, endings, value, [0, "name"])).toEqual(["Peace", "What it is called"]);
  expect(trail(layouts, endings, value, [1, "odd_one"])).toEqual(["2", "Odd one"]);
});
