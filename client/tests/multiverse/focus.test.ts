import { expect, test } from "vitest";
import { Focus } from "../../src/multiverse/focus.svelte";
import type { Button } from "../../src/wire";

const BLAST = { subject: "wolf", area: [5, 1] } as unknown as Button;

test("the suggested area is drawn until something else is tapped", () => {
  const focus = new Focus();
  focus.likely = BLAST;
  expect(focus.drawn).toBe(BLAST);
  focus.pick(9, "bear");
  expect(focus.drawn).toBeUndefined();
  focus.pick(5, "wolf");
  expect(focus.drawn).toBe(BLAST);
});

test("a talent that is looking for a target outlasts a tap on a creature, but not on the ground", () => {
  const focus = new Focus();
  focus.talent = "Strike";
  focus.pick(5, "wolf");
  expect(focus.talent).toBe("Strike");
  focus.pick(6);
  expect(focus.talent).toBeUndefined();
});
