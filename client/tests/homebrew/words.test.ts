import { expect, test } from "vitest";
import { coin, spoken } from "../../src/homebrew/words";

test.each([
  ["Goblin Archer", "goblin_archer"],
  ["Dragon’s Maw!", "dragons_maw"],
  ["Élan déjà", "elan_deja"],
  ["3 Bears, level 2", "bears_level_2"],
  ["竜", "u7adc"],
  ["  ", "new"],
  ["a".repeat(50), "a".repeat(40)],
])("%j gets the id %s", (name, id) => expect(coin(name)).toBe(id));

test("a taken id gets the next free number", () => {
  expect(coin("Wolf", ["wolf", "wolf_2"])).toBe("wolf_3");
});

test("an id reads as words, even if it was spelled out", () => {
  expect(spoken("goblin_archer")).toBe("Goblin archer");
  expect(spoken(coin("Дракон", [coin("Дракон")]))).toBe("Дракон 2");
});
