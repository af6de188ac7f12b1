import { chanceOf, noise } from "./chance";
import type { GroundStyle } from "./settings";
import { blob, gear, mix, oval, path, star, type Layer, type Point } from "./shapes";

/** A prop is drawn within 10 of the origin. Each of its parts is a path and a color, and a line also has a width. */
type Part = [d: string, color: string, width?: number];

const [BONE, IRON, SHADOW] = ["#f4eedb", "#3c3634", "#241a12"];

// None is a stone, a bush, a crate, a pool or a flame, since those mean something on a map.
// prettier-ignore
const PROPS = {
  flowers: [[star(-5, -3, 3.6, 5, 0.6) + star(5, 0, 3, 5, 0.6) + star(-1, 6, 2.6, 5, 0.6), "#fffaf0"], [oval(-5, -3, 1.2) + oval(5, 0, 1) + oval(-1, 6, 0.9), "#e0a020"]],
  petals: [[oval(-6, -2, 2.2, 1.4) + oval(2, -6, 1.4, 2) + oval(5, 3, 2.2, 1.4) + oval(-2, 6, 1.4, 1.8), "#d8638a"]],
  leaves: [["M-9-2q3-7 9-5q-2 7-9 5M1 8q-2-6 3-8q3 5-3 8", "#c0702a"], ["M2-4q4-4 8 0q-4 4-8 0", "#dcae3c"]],
  straw: [["M-8-3l11-3M-5 4l12 2M-3-7l5 12M2 0l7-3", "#f0d27c", 1.1], ["M-7 1l9-1", "#96702c", 0.9]],
  twig: [["M-9 4l8-3l9-6M-1 1l7 3M-4 2l1-5", "#5c4020", 1.2]],
  tracks: [[oval(-7, 2, 2.4, 1.2) + oval(-1, -2, 2.4, 1.2) + oval(6, 2, 2.4, 1.2), "#6a5a48"]],
  mushrooms: [[oval(-3, 0, 4) + oval(4, 3, 2.6) + oval(3, -5, 2), "#b8543c"], [oval(-4, -1, 1) + oval(-1.5, 1.5, 0.7) + oval(4, 2.5, 0.8), BONE]],
  crystals: [["M0 4l-3-7l2-6l3 5zM1 4l3-6l5-2l-2 5zM-1 5l-7-2l-1-4l5 1z", "#6fd0e0"], ["M0 4l-1-12M1 4l7-7", "#eaffff", 0.6]],
  crack: [["M-10-4l5 2l2 4l6 0l6 5M-3 2l-2 5M3 2l3-5", SHADOW, 0.7]],
  bone: [["M-6 0h12", BONE, 2], [oval(-7, -1.2, 1.6) + oval(-7, 1.2, 1.6) + oval(7, -1.2, 1.6) + oval(7, 1.2, 1.6), BONE]],
  skull: [[oval(0, -1, 5, 4.6) + "M-3 2h6v4.5h-6z", BONE], [oval(-2, 0, 1.3) + oval(2, 0, 1.3) + "M0 2l.8 1.6h-1.6z", SHADOW]],
  web: [["M-8-8l17 3M-8-8l13 13M-8-8l3 17M-1-7q-2 2-2 4q-2 0-4 2M6-5.5q-5 3-4 7.5q-5-1-7.5 4", BONE, 0.5]],
  chain: [[oval(-6.5, 0, 3, 1.7) + oval(0, 0, 3, 1.7) + oval(6.5, 0, 3, 1.7) + "M-5 0h3M2 0h3", IRON, 1]],
  cog: [[gear(0, 0, 6, 8), "#8a6428"], [oval(0, 0, 2), SHADOW]],
  rope: [["M0 0a1.5 1.5 0 0 1 3 0a3 3 0 0 1-6 0a4.5 4.5 0 0 1 9 0q0 7-13 7", "#7c5a2c", 1.4]],
  paper: [["M-4-6l9 1l-1 11l-9-1z", BONE], ["M-2-3l5 .5M-2.3 0l5 .5M-2.6 3l3 .3", IRON, 0.5]],
  shell: [["M0 5l-6-6q6-8 12 0z", "#f6dccb"], ["M0 5l-3-8M0 5v-9M0 5l3-8", "#b0806c", 0.5]],
  frost: [["M-7 0h14M-3.5-6l7 12M3.5-6l-7 12" + oval(0, 0, 2.5), "#ffffff", 1]],
  sigil: [[star(0, 0, 7) + star(7, -6, 2.5) + star(-6, 7, 2), "#d9ae45"]],
} satisfies Record<string, Part[]>;

export type Prop = keyof typeof PROPS;

/** On a map, a prop is at most this much of a square across, and has this much of its own color. Terrain that matters fills its square. */
export const [PROP_SIZE, PROP_STRENGTH] = [0.5, 0.7];

export function propLayers(prop: Prop, [x, y]: Point, size: number, turn: number, style: GroundStyle): Layer[] {
  const transform = `${path`translate(${x} ${y})rotate(${turn})`}scale(${(size / 20).toFixed(4)})`;
  return (PROPS[prop] as Part[]).map(([d, color, width]) => {
    const paint = mix(color, style.floor, style.dark ? 0.45 : 1 - PROP_STRENGTH);
    return width ? { d, stroke: paint, width, transform } : { d, fill: paint, transform };
  });
}

/** This scatters stains and props over plain squares. What lies on a square depends on no other square. */
export function scatter(squares: Point[], style: GroundStyle, share: number): Layer[] {
  const { seed, props, stain } = style;
  const stains = [0, 1].map((salt) => {
    const stained = squares.filter(([x, y]) => noise(x, y, seed + 7) < 0.07);
    const blobs = stained.map(([x, y]) => {
      const chance = chanceOf(seed + x * 131 + y * 17_161 + salt);
      return blob(x + chance(), y + chance(), salt ? chance(0.35, 0.8) : chance(0.8, 1.5), chance);
    });
    return { d: blobs.join(""), fill: stain, opacity: 0.17 };
  });
  const strewn = squares.flatMap(([x, y]) => {
    if (noise(x, y, seed + 2) >= share) return [];
    const chance = chanceOf(seed + x * 131 + y * 17_161);
    const prop = props[Math.floor(chance(0, props.length))];
    const spot: Point = [x + chance(0.26, 0.74), y + chance(0.26, 0.74)];
    return propLayers(prop, spot, PROP_SIZE * chance(0.75, 1), chance(0, 360), style);
  });
  return [...stains, ...strewn];
}
