import { expect, test } from "vitest";
import { leads, tiers } from "../../src/homebrew/flow";
import { draftOf } from "./kit";

const draft = draftOf({
  start: "gate",
  scenes: {
    attic: {},
    vault: { to: ["gate"], ends: ["won"] },
    hall: { to: ["vault", "hall", "missing"] },
    gate: { fights: ["wolves"] },
  },
  bands: { wolves: { to: ["hall"] } },
  endings: { won: {} },
});

test("a scene leads on through its fights, but not to itself or to what does not exist", () => {
  expect(leads(draft, "scenes", "gate").map(({ id }) => id)).toEqual(["hall"]);
  expect(leads(draft, "scenes", "hall").map(({ id }) => id)).toEqual(["vault"]);
});

test("tiers run from the start in spite of a loop, then to the unreached, then to the endings", () => {
  const ids = tiers(draft).map((tier) => tier.map(({ id }) => id));
  expect(ids).toEqual([["gate"], ["hall"], ["vault"], ["attic"], ["won"]]);
});
