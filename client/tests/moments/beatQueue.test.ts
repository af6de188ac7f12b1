import { expect, test } from "vitest";
import { caption, enqueue, type Waiting } from "../../src/moments/beatQueue";
import type { Beat } from "../../src/wire";

const beat = (kind: Beat["kind"], subject = ""): Beat => ({ kind, title: kind, subject, icon: "" });
const queued = (...beats: Beat[]) => beats.reduce<Waiting[]>(enqueue, []);

test("a party that levels together has one beat", () => {
  const waiting = queued(...["Ann", "Bob", "Ann", "Cy", "Di", "Ez"].map((name) => beat("level", name)));
  expect(waiting.map(caption)).toEqual(["Ann · Bob · Cy · 2 more"]);
});

test("of a whole fight at once, the two weightiest beats wait, in the order that they came", () => {
  const crits = Array.from({ length: 50 }, () => beat("crit", "Ann"));
  const waiting = queued(...crits, beat("fall", "Bob"), beat("death", "Bob"), beat("victory"), beat("treasure"));
  expect(waiting.map(({ kind }) => kind)).toEqual(["death", "victory"]);
});
