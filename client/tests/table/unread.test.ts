import { expect, test } from "vitest";
import { bookmark, countRead, fromOthers } from "../../src/table/log/unread";

const said = (...texts: string[]) => texts.map((text) => ({ text, person: "bob" }));

test("only what other people typed can be unread", () => {
  expect(fromOthers([{ text: "A hit." }, { text: "Hi", person: "ann" }, ...said("Ho")], "ann")).toEqual(said("Ho"));
});

test("a bookmark is found again when old lines have gone and its last words are said again", () => {
  const mark = bookmark(said("a", "b", "c", "ok"));
  expect(countRead(said("b", "c", "ok", "d", "ok"), mark)).toBe(3);
  expect(countRead(said("d", "ok"), mark)).toBe(0);
});
