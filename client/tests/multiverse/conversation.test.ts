import { expect, test } from "vitest";
import { moodOf } from "../../src/multiverse/campaign/conversation";

test.each([
  [0, 0, "Wary"],
  [1, 0, "Warming to you"],
  [2, 0, "Nearly won over"],
  [0, 1, "Growing restless"],
  [1, 1, "Wavering"],
  [0, 2, "At the end of their patience"],
  [2, 2, "Torn, and short of patience"],
])("with %i points and %i lapses of three, the other side is: %s", (points, lapses, words) => {
  expect(moodOf({ points, lapses, resolve: 3, patience: 3, demanding: false }).words).toBe(words);
});
