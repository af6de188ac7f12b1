import { describe, expect, it } from "vitest";
import { BOSS_SCALE, heightOf, layOut, NARROWEST_BAND, TALLNESS } from "../../src/adventurers/fight/bandLayout";

const figures = (count: number) => Array<number>(count).fill(1);

describe("the layout of the bands", () => {
  it("fills rows as words fill lines, and a boss makes its row taller", () => {
    expect(heightOf(figures(5), 2)).toBeCloseTo(3 * TALLNESS);
    expect(heightOf([BOSS_SCALE, 1, 1], 2.6)).toBeCloseTo((BOSS_SCALE + 1) * TALLNESS);
  });

  it("keeps the bands equal while there is room", () => {
    expect(layOut([figures(2), [], figures(1)], 1200, 500).widths).toEqual([400, 400, 400]);
  });

  it("fits a boss and fourteen others on a small phone, wherever they stand", () => {
    for (let first = 0; first <= 14; first += 2)
      for (let second = 0; first + second <= 14; second += 3)
        for (let third = 0; first + second + third <= 14; third++) {
          const bands = [
            figures(first),
            figures(second),
            figures(third),
            [BOSS_SCALE, ...figures(14 - first - second - third)],
          ];
          const { cell, widths } = layOut(bands, 356, 274);
          expect(cell).toBeGreaterThanOrEqual(44);
          expect(Math.min(...widths)).toBeGreaterThanOrEqual(NARROWEST_BAND);
          expect(widths.reduce((all, width) => all + width)).toBeCloseTo(356);
          bands.forEach((scales, at) => expect(heightOf(scales, widths[at] / cell) * cell).toBeLessThanOrEqual(274));
        }
  });
});
