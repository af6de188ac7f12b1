import type { RangeView } from "../wire";

/** A square is `y * ROW + x`. Sets of squares come as runs: a first square and a length, again and again. */
export const ROW = 128;
export const xy = (square: number) => [square % ROW, Math.floor(square / ROW)];

function* pairs(numbers: number[]): Generator<[number, number]> {
  for (let index = 0; index < numbers.length; index += 2) yield [numbers[index], numbers[index + 1]];
}

export const covers = (runs: number[], square: number) =>
  [...pairs(runs)].some(([first, length]) => square >= first && square < first + length);
export const shape = (runs: number[]) =>
  [...pairs(runs)].map(([first, length]) => `M${xy(first)}h${length}v1h${-length}z`).join("");

/** The runs of the squares that show any of some terrain signs. */
export function runsOf(rows: string[], signs: string): number[] {
  const pattern = new RegExp(`[${signs}]+`, "g");
  return rows.flatMap((row, y) => [...row.matchAll(pattern)].flatMap((run) => [y * ROW + run.index, run[0].length]));
}

export const each = (runs: number[]) =>
  [...pairs(runs)].flatMap(([first, length]) => Array.from({ length }, (_, n) => first + n));

/** The border of a set of squares. */
export function outline(runs: number[]): string {
  const inside = new Set(each(runs));
  const sides = [
    [-ROW, 0, 0, "h1"],
    [ROW, 0, 1, "h1"],
    [-1, 0, 0, "v1"],
    [1, 1, 0, "v1"],
  ] as const;
  return [...inside]
    .flatMap((square) =>
      sides
        .filter(([step]) => !inside.has(square + step))
        .map(([, dx, dy, line]) => `M${xy(square)[0] + dx} ${xy(square)[1] + dy}${line}`),
    )
    .join("");
}

export type Route = { gait: RangeView["gait"]; to: number; actions: number; squares: number[]; risky: number[] };

/** Read the way to a square out of the trees that the server sent, if this range reaches it. */
export function route(range: RangeView, from: number, to: number): Route | undefined {
  const actions = range.bands.findIndex((band) => covers(band, to)) + 1;
  if (!actions) return undefined;
  const before = new Map(pairs(covers(range.safe_ends, to) ? range.safe : range.direct));
  const squares = [to];
  while (squares[0] !== from) squares.unshift(before.get(squares[0]) ?? from);
  return {
    gait: range.gait,
    to,
    actions,
    squares,
    risky: squares.slice(0, -1).filter((square) => covers(range.risky, square)),
  };
}
