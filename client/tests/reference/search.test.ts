import { expect, test } from "vitest";
import { indexed, search } from "../../src/reference/search";

const index = indexed(
  Object.entries({
    Scattered: "A bolt that is made of fire.",
    Together: "It throws a fire bolt.",
    "Greater Fire Bolt": "",
    "Fire Bolt": "",
    Épée: "The duelist’s −2.",
  }).map(([name, text]) => ({ name, topic: "Talents", sources: [], lines: [["", text]] })),
);
const found = (query: string) => search(index, query).map(({ name }) => name);

test("the exact name comes first, then names, then the phrase, then scattered words", () => {
  expect(found(" FIRE  bolt")).toEqual(["Fire Bolt", "Greater Fire Bolt", "Together", "Scattered"]);
});

test("every word must be there", () => expect(found("fire duelist")).toEqual([]));

test.each(["epee", "duelist's", "-2"])("%s is found as a plain keyboard types it", (query) => {
  expect(found(query)).toEqual(["Épée"]);
});

test("a blank query keeps every article in its order", () => {
  expect(found("")).toEqual(["Scattered", "Together", "Greater Fire Bolt", "Fire Bolt", "Épée"]);
});
