import type { HexView } from "../../wire";
import { ROW, xy } from "../map/squares";
import { middle } from "./hexes";

type Land = Pick<HexView, "hex" | "land">;
export type Glyph = { key: string; hex: number; shape: string; x: number; y: number; size: number };

/** This gives a number from -0.5 to 0.5 that is always the same for a hex and a salt, so the ink never shifts. */
const wobble = (hex: number, salt: number) =>
  (Math.abs(Math.sin(hex * 12.9898 + salt * 78.233) * 43758.5453) % 1) - 0.5;
const round = (value: number) => Math.round(value * 1000) / 1000;
const point = (hex: number, astray = 0.2) => middle(hex).map((at, axis) => round(at + wobble(hex, axis) * astray));

export function neighbors(hex: number): number[] {
  const [x, y] = xy(hex);
  const shift = y % 2;
  const steps = [1, 0, shift, 1, shift - 1, 1, -1, 0, shift - 1, -1, shift, -1];
  return [0, 2, 4, 6, 8, 10].flatMap((at) =>
    x + steps[at] < 0 || y + steps[at + 1] < 0 ? [] : [hex + steps[at] + steps[at + 1] * ROW],
  );
}

/** This draws a line through hexes, with its corners rounded. */
export function lineThrough(hexes: number[], offset = 0): string {
  const points = hexes.map((hex) => point(hex).map((at) => round(at + offset)));
  const bends = points
    .slice(1, -1)
    .map((here, index) => `Q${here} ${here.map((at, axis) => round((at + points[index + 2][axis]) / 2))}`);
  return points.length > 1 ? `M${points[0]}${bends.join("")}L${points.at(-1)}` : "";
}

function link(from: number, to: number, bend: number) {
  const [start, end] = [point(from), point(to)];
  return `M${start}Q${start.map((at, axis) => round((at + end[axis]) / 2 + wobble(from + to, axis) * bend))} ${end}`;
}

const pairsAmong = (hexes: Set<number>) =>
  [...hexes].flatMap((from) => neighbors(from).flatMap((to) => (to > from && hexes.has(to) ? [[from, to]] : [])));
const thirds = ([from, to]: number[], hexes: Set<number>) =>
  neighbors(from).filter((third) => hexes.has(third) && neighbors(to).includes(third));
const of = (lands: Land[], sign: string) => new Set(lands.filter(({ land }) => land === sign).map(({ hex }) => hex));

/** Water that is one hex wide is a river. Where it is wider, or is one hex alone, it is a lake or the sea. */
export function waters(lands: Land[]) {
  const water = of(lands, "~");
  const pairs = pairsAmong(water);
  const ponds = [...water].filter((hex) => !neighbors(hex).some((other) => water.has(other)));
  return {
    rivers: pairs.flatMap((pair) => (thirds(pair, water).length ? [] : link(pair[0], pair[1], 0.6))).join(""),
    lakes: [
      ...pairs.flatMap((pair) =>
        thirds(pair, water).flatMap((third) =>
          third > pair[1] ? `M${[...pair, third].map((hex) => point(hex)).join("L")}z` : [],
        ),
      ),
      ...ponds.map((hex) => `M${point(hex)}h.01`),
    ].join(""),
  };
}

/** Roads join up with each other, and their loose ends with a place beside them. None cuts a corner of another. */
export function roads(lands: Land[], places: number[]): string {
  const road = of(lands, "=");
  const pairs = pairsAmong(road).filter((pair) => !thirds(pair, road).some((third) => third < pair[0]));
  const links = [...road].flatMap((hex) => {
    const joined = pairs.filter((pair) => pair.includes(hex)).length;
    const place = joined < 2 ? neighbors(hex).find((other) => places.includes(other) && !road.has(other)) : undefined;
    if (place !== undefined) return link(hex, place, 0.25);
    return joined ? [] : `M${point(hex)}m-.35 .05q.35-.2 .7-.1`;
  });
  return [...pairs.map(([from, to]) => link(from, to, 0.25)), ...links].join("");
}

/** Each kind of land is a shape, and the places within a hex where it is drawn. */
const COVER: Record<string, [string, number[]]> = {
  ".": ["grass", [-0.22, -0.15, 0.22, 0.02, -0.08, 0.3]],
  "&": ["tree", [-0.17, -0.2, 0.18, -0.22, -0.33, 0.1, 0, 0.07, 0.33, 0.1, -0.16, 0.38, 0.18, 0.37]],
  "^": ["hill", [-0.14, -0.12, 0.2, 0.08, -0.12, 0.34]],
  "%": ["reeds", [-0.2, -0.15, 0.22, 0.03, -0.1, 0.3]],
  "#": ["peak", [0.16, 0.04, -0.14, 0.34]],
};

/** This scatters trees, hills and the like, from the back of the map to the front. */
export function glyphs(lands: Land[]): Glyph[] {
  return lands
    .flatMap(({ hex, land }) => {
      const [shape, spots] = COVER[land] ?? ["", []];
      const [x, y] = middle(hex);
      return Array.from({ length: spots.length / 2 }, (_, index) => ({
        key: `${hex}/${index}`,
        hex,
        shape: shape === "tree" && wobble(hex, index + 40) > 0.12 ? "pine" : shape,
        x: round(x + spots[index * 2] + wobble(hex, index + 10) * 0.12),
        y: round(y + spots[index * 2 + 1] + wobble(hex, index + 20) * 0.1),
        size: round(1 + wobble(hex, index + 30) * 0.35),
      }));
    })
    .toSorted((a, b) => a.y - b.y);
}

/** This gives the blot of color under all the hexes of one kind of land. */
export const wash = (lands: Land[], sign: string) => [...of(lands, sign)].map((hex) => `M${point(hex)}h.01`).join("");
