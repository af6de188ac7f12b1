import { expect, onTestFinished, test, vi } from "vitest";
import { draftOf } from "./kit";

test("setting a deep path makes the tables and lists on the way, and setting nothing takes it out", () => {
  const draft = draftOf({});
  draft.set(["scenes", "gate", "to", 0], "hall");
  draft.set(["scenes", "gate", "to", 1], "yard");
  draft.set(["scenes", "gate", "to", 0]);
  expect(draft.entry).toEqual({ scenes: { gate: { to: ["yard"] } } });
  draft.set(["scenes", "gate"]);
  expect(draft.entry).toEqual({ scenes: {} });
});

test("changes in one burst are undone together", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const draft = draftOf({ name: "" });
  for (const name of ["W", "Wo"]) draft.set(["name"], name);
  vi.advanceTimersByTime(5000);
  draft.set(["name"], "Wolf");
  draft.undo();
  expect(draft.entry.name).toBe("Wo");
  draft.undo();
  expect([draft.entry.name, draft.steps]).toEqual(["", []]);
});
