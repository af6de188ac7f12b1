import { expect, test } from "vitest";
import type { WaitView } from "../../src/wire";
import { waitingFor, when } from "../../src/table/tempo/words";

const at = (day: number, hour: number) => new Date(2027, 0, day, hour, 30);
const people = ["Ann", "Bob", "Cy", "Di"].map((name) => ({ id: name, name, present: false }));
const wait = (person: string, kind: WaitView["kind"], until: number | null) => ({ person, kind, what: "", until });
const said = (me: string, ...waits: WaitView[]) => waitingFor({ waits, people, me }, String);

test.each([
  [at(4, 23), "23:30"],
  [at(5, 10), "tomorrow 10:30"],
  [at(8, 18), "Fri 18:30"],
  [at(11, 18), "11 Jan"],
])("a deadline at %s is worded by the calendar", (date, words) => {
  expect(when(date.getTime() / 1000, at(4, 22), "en-GB")).toBe(words);
});

test("the reader comes first, with their own deadline", () => {
  const turns = [wait("Ann", "turn", 5), wait("Bob", "turn", 9)];
  expect(said("Bob", ...turns)).toBe("Waiting for you and Ann until 9");
  expect(said("Cy", ...turns)).toBe("Waiting for Ann and Bob until 5");
  expect(said("Cy", ...people.map(({ id }) => wait(id, "turn", null)))).toBe("Waiting for you, Ann and 2 more");
});

test("a vote comes before a turn, and the party's own choice needs no words", () => {
  expect(said("Cy", wait("Ann", "turn", 5), wait("Bob", "vote", 9))).toBe("Waiting for Bob until 9");
  expect(said("Ann", wait("Ann", "party", null))).toBe("");
  expect(said("Cy", wait("Ann", "party", null))).toBe("Waiting for the party");
});
