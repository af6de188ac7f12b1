import { beforeEach, expect, test, vi } from "vitest";
import { recall, Slot } from "../../src/homebrew/unsaved";

const KEY = "creatures.wolf";
const work = (name: string) => ({ kind: "creatures", was: "wolf", entry: { name } });
const openTab = () => new Slot("pack", KEY, () => {});

beforeEach(() => {
  const stored = new Map<string, string>();
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, text: string) => stored.set(key, text),
    removeItem: (key: string) => stored.delete(key),
  });
});

test("work is recalled until it is dropped", () => {
  const tab = openTab();
  tab.keep(work("Wolf"));
  expect(recall("pack", KEY)).toEqual(work("Wolf"));
  tab.drop();
  expect(recall("pack", KEY)).toBeNull();
});

test("a second tab neither overwrites nor drops the first one's work", () => {
  const [first, second] = [openTab(), openTab()];
  first.keep(work("Grey"));
  second.keep(work("Black"));
  expect(recall("pack", second.key)).toEqual(work("Black"));
  second.drop();
  expect(recall("pack", KEY)).toEqual(work("Grey"));
});

test("a browser with no room says so", () => {
  vi.spyOn(localStorage, "setItem").mockImplementation(() => {
    throw new DOMException("Full", "QuotaExceededError");
  });
  expect(openTab().keep(work("Wolf"))).toBe(false);
});
