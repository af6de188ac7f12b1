import { chanceOf, times, type Chance } from "./chance";
import { blob, box, oval, path, polygon, repeat, ring, rounded, star, type Layer } from "./shapes";

/** A floor's texture repeats after this many squares. It is all light and shade, so it suits any color. */
export const TILE = 6;

const shade = (d: string, opacity: number): Layer => ({ d, fill: "#1c1208", opacity });
const shine = (d: string, opacity: number): Layer => ({ d, fill: "#fffbe8", opacity });
const seams = (d: string, opacity: number, width = 0.025): Layer => ({ d, stroke: "#1c1208", width, opacity });
const gleams = (d: string, opacity: number, width = 0.025): Layer => ({ d, stroke: "#fffbe8", width, opacity });

const squares = <T>(make: (x: number, y: number) => T, across = TILE) =>
  times(across * across, (index) => make(index % across, Math.floor(index / across)));

/** This scatters marks over the tile, far enough from its edges not to be cut. */
const strewn = (chance: Chance, count: number, margin: number, make: (x: number, y: number) => string) =>
  repeat(count, () => make(chance(margin, TILE - margin), chance(margin, TILE - margin)));

/** This makes some stones darker than the rest and some lighter, and draws their joints. */
function laid(stones: string[], chance: Chance, joints = 0.2): Layer[] {
  const some = (share: number) => stones.filter(() => chance() < share).join("");
  const all = stones.join("");
  return [
    shade(some(0.3), 0.06),
    shade(some(0.15), 0.06),
    shine(some(0.3), 0.1),
    { ...gleams(all, 0.14), transform: "translate(.025 .025)" },
    seams(all, joints),
  ];
}

/** This lays rows of stones of one size, each row set off from the last. */
export const courses = (wide: number, tall: number, stone = box) =>
  times(Math.round(TILE / tall), (row) =>
    times(Math.round(TILE / wide) + (row % 2), (at) => stone((at - (row % 2) / 2) * wide, row * tall, wide, tall)),
  ).flat();

const specks = (chance: Chance, count: number) =>
  strewn(chance, count, 0.05, (x, y) => oval(x, y, chance(0.01, 0.028)));
const patches = (chance: Chance) => strewn(chance, 9, 0.6, (x, y) => blob(x, y, chance(0.3, 0.6), chance));
const blades = (chance: Chance, count: number) =>
  strewn(chance, count, 0.12, (x, y) => path`M${x} ${y}l-.03 -.08M${x + 0.05} ${y}l.02 -.1`);
const veins = (chance: Chance, count: number, step: number) =>
  strewn(chance, count, 2 * step, (x, y) => {
    const [dx, dy] = [chance(-step, step) / 2, chance(-step, step) / 2];
    return path`M${x} ${y}${repeat(3, () => path`l${dx + chance(-step, step) / 3} ${dy + chance(-step, step) / 3}`)}`;
  });

const FLOORS = {
  grass: (chance) => [
    shade(patches(chance), 0.035),
    shine(patches(chance), 0.07),
    { d: blades(chance, 90), stroke: "#2c4a14", width: 0.02, opacity: 0.26 },
    gleams(blades(chance, 50), 0.25, 0.02),
  ],
  lawn: (chance) => [
    shine(squares((x, y) => ((x + y) % 2 ? box(x, y, 1, 1) : "")).join(""), 0.1),
    { d: blades(chance, 70), stroke: "#1c4a24", width: 0.02, opacity: 0.22 },
    shine(specks(chance, 40), 0.4),
  ],
  earth: (chance) => [
    shade(patches(chance), 0.05),
    shine(patches(chance), 0.07),
    seams(veins(chance, 22, 0.3), 0.15, 0.02),
    shade(specks(chance, 110), 0.2),
    shine(specks(chance, 60), 0.3),
  ],
  sand(chance) {
    const ripples = strewn(chance, 46, 0.5, (x, y) => path`M${x - 0.45} ${y}q.25 -.16 .5 -.08t.45 -.1`);
    return [
      gleams(ripples, 0.3, 0.05),
      { ...seams(ripples, 0.1, 0.03), transform: "translate(0 .05)" },
      shade(specks(chance, 70), 0.14),
    ];
  },
  ice: (chance) => [
    {
      d: strewn(chance, 12, 0.8, (x, y) => polygon(ring(x, y, 5, () => chance(0.3, 0.8)))),
      fill: "#5aa0d0",
      opacity: 0.1,
    },
    gleams(veins(chance, 20, 0.6), 0.55),
    { d: veins(chance, 12, 0.5), stroke: "#3a78a8", width: 0.015, opacity: 0.3 },
    shine(specks(chance, 50), 0.6),
  ],
  flags(chance) {
    const stones = squares((x, y) => {
      const [cut, at] = [chance(), chance(0.38, 0.62)];
      if (cut < 0.22) return [box(x, y, at, 1), box(x + at, y, 1 - at, 1)];
      if (cut < 0.44) return [box(x, y, 1, at), box(x, y + at, at, 1 - at), box(x + at, y + at, 1 - at, 1 - at)];
      return [box(x, y, 1, 1)];
    });
    return [...laid(stones.flat(), chance, 0.15), shade(specks(chance, 70), 0.13)];
  },
  cobbles(chance) {
    const cobble = (x: number, y: number, wide: number, tall: number) =>
      rounded(ring(x + wide / 2, y + tall / 2, 6, () => chance(0.16, 0.195)));
    return laid(courses(1 / 3, 1 / 3, cobble), chance, 0.12);
  },
  bricks: (chance) => laid(courses(0.5, 0.25), chance, 0.12),
  planks: (chance) => [
    ...laid(courses(2, 1 / 3), chance, 0.2),
    seams(
      strewn(chance, 50, 0.4, (x, y) => path`M${x - 0.35} ${y}q.3 ${chance(-0.04, 0.04)} .7 0`),
      0.09,
      0.015,
    ),
  ],
  tiles: (chance) => [
    shade(squares((x, y) => ((x + y) % 2 ? box(x, y, 1, 1) : "")).join(""), 0.08),
    gleams(veins(chance, 26, 0.4), 0.25, 0.018),
    seams(squares((x, y) => box(x + 0.09, y + 0.09, 0.82, 0.82)).join(""), 0.08, 0.018),
    shade(squares((x, y) => star(x, y, 0.13, 4, 0.6), TILE + 1).join(""), 0.24),
  ],
  plates(chance) {
    const rivets = squares((x, y) =>
      repeat(4, (at) => oval(x + 0.11 + (at % 2) * 0.78, y + 0.11 + (at >> 1) * 0.78, 0.028)),
    );
    const tread = (x: number, y: number) =>
      squares(
        (across, down) =>
          path`M${x + 0.26 + across * 0.2} ${y + 0.3 + down * 0.2}l.08 ${(across + down) % 2 ? 0.06 : -0.06}`,
        3,
      );
    return [
      ...laid(
        squares((x, y) => box(x, y, 1, 1)),
        chance,
      ),
      seams(squares((x, y) => (chance() < 0.3 ? tread(x, y).join("") : "")).join(""), 0.13, 0.035),
      shade(rivets.join(""), 0.3),
    ];
  },
} satisfies Record<string, (chance: Chance) => Layer[]>;

export type Floor = keyof typeof FLOORS;

/** In dark mode the highlights are weaker, since they would stand out far more. */
export const floorTile = (floor: Floor, seed: number, dark: boolean): Layer[] =>
  FLOORS[floor](chanceOf(seed)).map((layer: Layer) => {
    const pale = (layer.fill ?? layer.stroke) === "#fffbe8";
    return dark ? { ...layer, opacity: layer.opacity! * (pale ? 0.35 : 1.6) } : layer;
  });
