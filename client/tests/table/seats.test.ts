import { expect, test } from "vitest";
import { isReferee, isSeated, playerOf, runsTable } from "../../src/table/seats/seats";
import type { Screen } from "../../src/wire";

const screenOf = (me: string, host = false) =>
  ({
    me,
    host,
    people: [
      { id: "ann", name: "Ann" },
      { id: "bo", name: "Bo" },
    ],
    chairs: [
      { id: "referee", person: "ann" },
      { id: "p1", person: "bo" },
      { id: "p2", person: "bo", automatic: true },
      { id: "p3", person: null },
    ],
  }) as unknown as Screen;

test("a role's card names its player, or says you or bot", () => {
  const players = ["referee", "p1", "p2", "p3", "none"].map((role) => playerOf(screenOf("bo"), role));
  expect(players).toEqual(["Ann", "you", "bot", "bot", "bot"]);
});

test.each([
  ["ann", false, [true, true, true]],
  ["bo", false, [true, false, false]],
  ["watcher", false, [false, false, false]],
  ["watcher", true, [false, false, true]],
])("%s (host: %s) is seated, referees and runs the table: %j", (me, host, expected) => {
  expect([isSeated, isReferee, runsTable].map((holds) => holds(screenOf(me, host)))).toEqual(expected);
});
