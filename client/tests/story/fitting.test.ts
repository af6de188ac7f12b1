import { expect, test } from "vitest";
import { fitted, likelyFirst } from "../../src/story/fitting";

test("a squeezed bar drops lesser answers, then notes, and then all but one answer", () => {
  const fits = [0, 1, 2, 3, 4].map((squeeze) => fitted(6, 3, 4, squeeze));
  expect(fits.map(({ count, brief }) => `${count}${brief ? " brief" : ""}`).join()).toBe("4,3,3 brief,2 brief,1 brief");
  expect(fits.map(({ last }) => last)).toEqual([false, false, false, false, true]);
});

test("a choice that must be seen whole may be longer than the usual most", () => {
  expect(fitted(6, 6, 3, 0).count).toBe(6);
});

test("a bar with no answers is never squeezed", () => {
  expect(fitted(0, 2, 3, 0)).toEqual({ count: 0, brief: false, last: true });
});

test("the suggested answer is first, and a barred one last", () => {
  const [barred, plain, likely] = [{ barred: "No." }, {}, { suggested: true }].map((button) => ({ button }));
  expect(likelyFirst([barred, plain, likely])).toEqual([likely, plain, barred]);
});
