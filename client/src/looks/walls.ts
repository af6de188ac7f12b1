import { chanceOf, noise, times } from "./chance";
import { areLong, grown, roughened, straight } from "./contours";
import { courses, TILE } from "./floors";
import type { GroundStyle } from "./settings";
import { mix, oval, path, polygon, ring, type Layer, type Point } from "./shapes";

export type Wall = "stone" | "brick" | "timber" | "rock" | "leaves";

const BLOCKS = { stone: [1, 0.5], brick: [0.5, 0.25], timber: [3, 0.25] };

/** This draws the top of a wall, as a tile that repeats. */
export function wallTile({ walling, seed, ink, rim }: GroundStyle): Layer[] {
  const chance = chanceOf(seed + 1);
  const spot = () => [chance(0.45, TILE - 0.45), chance(0.45, TILE - 0.45)] as const;
  const pieces =
    walling === "rock"
      ? times(110, () => polygon(ring(...spot(), 5, () => chance(0.15, 0.45), chance(0, 6))))
      : walling === "leaves"
        ? times(260, () => oval(chance(0.2, TILE - 0.2), chance(0.2, TILE - 0.2), chance(0.07, 0.2)))
        : courses(BLOCKS[walling][0], BLOCKS[walling][1]);
  const some = (share: number) => pieces.filter(() => chance() < share).join("");
  return [
    { d: some(0.35), fill: ink, opacity: 0.28 },
    { d: some(0.35), fill: rim, opacity: 0.3 },
    { d: some(0.15), fill: rim, opacity: 0.35 },
    { d: walling in BLOCKS ? pieces.join("") : some(0.2), stroke: ink, width: 0.03, opacity: 0.5 },
  ];
}

/** This gives a loop the scalloped edge of a treetop. */
function leafy(points: Point[]) {
  const [x, y] = points.at(-1)!;
  return path`M${x} ${y}${points.map(([toX, toY]) => path`A.24 .24 0 0 1 ${toX} ${toY}`).join("")}z`;
}

function edge(loops: Point[][], { walling, seed }: GroundStyle, by = 0) {
  if (walling in BLOCKS) return straight(loops, by);
  const draw = walling === "rock" ? polygon : leafy;
  return loops.map((loop) => draw(roughened(grown(loop, by), seed))).join("");
}

/** This draws walls, with their shadow on the floor. Built ones are straight, and rock and trees are not. */
export function wallLayers(loops: Point[][], style: GroundStyle, texture: string): Layer[] {
  const { walling, wall, ink, rim, seed } = style;
  const [d, top] = [edge(loops, style), edge(loops, style, walling in BLOCKS ? -0.11 : -0.19)];
  if (areLong(loops))
    return [
      { d: straight(loops, 0.1), fill: "#0c0810", opacity: 0.22, transform: "translate(.06 .1)" },
      { d, fill: rim },
      { d: top, fill: wall },
      { d: top, fill: texture },
      ...loops.map((loop) => ({ d: edge([loop], style), stroke: ink, width: 0.07 })),
    ];
  const posts = walling === "timber" ? loops.flat().filter(([x, y]) => noise(x, y, seed) < 0.4) : [];
  return [
    { d, stroke: "#0c0810", width: 0.62, opacity: 0.09 },
    { d, fill: "#0c0810", stroke: "#0c0810", width: 0.16, opacity: 0.22, transform: "translate(.06 .1)" },
    { d, fill: rim, stroke: ink, width: 0.07 },
    { d: top, fill: wall },
    { d: top, fill: texture },
    { d: top, stroke: ink, width: 0.025, opacity: 0.6 },
    { d: posts.map(([x, y]) => oval(x, y, 0.1)).join(""), fill: mix(rim, wall, 0.3), stroke: ink, width: 0.035 },
  ];
}
