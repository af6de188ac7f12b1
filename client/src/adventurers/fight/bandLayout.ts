/** This module finds how large the figures can be drawn, if all of them are to fit in their bands. */

/** A figure's cell is this many times as tall as it is wide. */
export const TALLNESS = 1.22;
/** A boss's cell is this many times as wide and as tall as another. */
export const BOSS_SCALE = 1.6;
/** Even an empty band is wide enough for a finger. */
export const NARROWEST_BAND = 40;
const [SMALLEST_CELL, LARGEST_CELL] = [24, 260];
/** A band keeps this much clear, for its line and for rounding. */
const EDGE = 4;

/** Each band lists the scale of each of its figures, in order. */
export type Bands = number[][];
export type BandLayout = { cell: number; widths: number[] };

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/** This gives the height of figures that fill rows of this width, as words fill lines. Both are measured in cells. */
export function heightOf(scales: number[], width: number): number {
  const rows: number[][] = [];
  for (const scale of scales) {
    const row = rows.at(-1);
    if (row && sum(row) + scale <= width + 1e-6) row.push(scale);
    else rows.push([scale]);
  }
  return TALLNESS * sum(rows.map((row) => Math.max(...row)));
}

function leastWidth(scales: number[], cell: number, height: number): number {
  if (!scales.length) return Math.max(NARROWEST_BAND, 0.8 * cell);
  for (let width = Math.max(...scales); width <= sum(scales) + 0.2; width += 0.2)
    if (heightOf(scales, width) * cell <= height) return Math.max(NARROWEST_BAND, width * cell + EDGE);
  return Infinity;
}

/** The bands are as nearly equal as their needs allow, so that they seldom change as figures come and go. */
function share(needs: number[], width: number): number[] {
  let [left, count] = [width, needs.length];
  for (const need of needs.toSorted((a, b) => b - a)) if (need > left / count) [left, count] = [left - need, count - 1];
  return needs.map((need) => Math.max(need, left / count));
}

export function layOut(bands: Bands, width: number, height: number): BandLayout {
  const largest = Math.min(LARGEST_CELL, Math.max(92, Math.min(width / 8, height / 3.2)));
  for (let cell = Math.floor(largest); cell >= SMALLEST_CELL; cell--) {
    const needs = bands.map((scales) => leastWidth(scales, cell, height));
    if (sum(needs) <= width) return { cell, widths: share(needs, width) };
  }
  return { cell: SMALLEST_CELL, widths: bands.map((scales) => 1 + scales.length) };
}
