import type { ActorView, RangeView } from "../../wire";

/** A square is `y * ROW + x`. Sets of squares come as runs: a first square and a length, again and again. */
export const ROW = 128;
export const xy = (square: number) => [square % ROW, Math.floor(square / ROW)];

/** This counts the squares that a straight line is drawn over, for a label or for the order of a list. */
export const lineLength = (from: number, to: number) =>
  Math.max(...xy(from).map((place, axis) => Math.abs(place - xy(to)[axis])));

export function standsOn(actor: Pick<ActorView, "square" | "size" | "on_map">, square: number) {
  const [[x, y], [left, top]] = [xy(square), xy(actor.square)];
  return actor.on_map && x >= left && x < left + actor.size && y >= top && y < top + actor.size;
}

function* pairs(numbers: number[]): Generator<[number, number]> {
  for (let index = 0; index < numbers.length; index += 2) yield [numbers[index], numbers[index + 1]];
}

export const covers = (runs: number[], square: number) =>
  [...pairs(runs)].some(([first, length]) => square >= first && square < first + length);
export const shape = (runs: number[]) =>
  [...pairs(runs)].map(([first, length]) => `M${xy(first)}h${length}v1h${-length}z`).join("");

/** This returns the runs of the squares that show any of some terrain signs. */
export function runsOf(rows: string[], signs: string): number[] {
  const pattern = new RegExp(`[${signs}]+`, "g");
  return rows.flatMap((row, y) => [...row.matchAll(pattern)].flatMap((run) => [y * ROW + run.index, run[0].length]));
}

export const each = (runs: number[]) =>
  [...pairs(runs)].flatMap(([first, length]) => Array.from({ length }, (_, n) => first + n));

/** This returns the left, top, right and bottom, or nothing for no squares. */
export function boundsOf(squares: number[]): number[] {
  const axes = squares.length ? [0, 1].map((axis) => squares.map((square) => xy(square)[axis])) : [];
  return [Math.min, Math.max].flatMap((extreme) => axes.map((places) => extreme(...places)));
}

/** This draws the border of a set of squares. */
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

/** This lists the squares from which a creature of some size would stand beside another. */
export function beside(square: number, size: number, moverSize: number): number[] {
  const offsets = Array.from({ length: size + moverSize + 1 }, (_, n) => n - moverSize);
  return offsets.flatMap((dy) => offsets.map((dx) => square + dy * ROW + dx));
}

export type Route = {
  gait: RangeView["gait"];
  to: number;
  actions: number;
  squares: number[];
  risky: number[];
  rank: number;
};

/** Read the way to a square out of the trees that the server sent, if this range reaches it. */
function route(range: RangeView, from: number, to: number): Route | undefined {
  const actions = range.bands.findIndex((band) => covers(band, to)) + 1;
  if (!actions) return undefined;
  const tree = covers(range.safe_ends, to) ? range.safe : range.direct;
  const squares = [to];
  while (squares[0] !== from) {
    const back = tree.find(([, runs]) => covers(runs, squares[0]));
    squares.unshift(back ? squares[0] + back[0] : from);
  }
  const risky = squares.slice(0, -1).filter((square) => covers(range.risky, square));
  const [safeRank, riskyRank] = range.ranks[actions - 1];
  return { gait: range.gait, to, actions, squares, risky, rank: risky.length ? riskyRank : safeRank };
}

/** This lists the ways to any of some squares by the server's ranks, and the shorter of two equals first. */
export function waysTo(ranges: RangeView[], from: number, squares: number[]): Route[] {
  const found = ranges.flatMap((range) => squares.flatMap((to) => route(range, from, to) ?? []));
  const rivals = new Map(ranges.map((range) => [range.gait, range.only_if_quicker_than]));
  return found
    .filter(({ gait, actions }) => !found.some((other) => other.gait === rivals.get(gait) && other.actions <= actions))
    .toSorted((a, b) => a.rank - b.rank || a.squares.length - b.squares.length);
}

/** This words a bearing, such as "3 east and 1 north". */
export function bearing(from: number, to: number) {
  const [east, south] = xy(to).map((n, axis) => n - xy(from)[axis]);
  const legs = [
    east && `${Math.abs(east)} ${east > 0 ? "east" : "west"}`,
    south && `${Math.abs(south)} ${south > 0 ? "south" : "north"}`,
  ];
  return legs.filter(Boolean).join(" and ") || "here";
}
