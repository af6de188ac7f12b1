/** This module draws a room from above. Nothing in it is terrain, so it is furnished, along the walls and out of the way. */
import { chanceOf, times, type Chance } from "./chance";
import { contours } from "./contours";
import { scatter } from "./props";
import type { GroundStyle, SettingName } from "./settings";
import { blob, box, flame, gear, mix, oval, path, polygon, repeat, ring, star, type Layer, type Point } from "./shapes";
import { wallLayers } from "./walls";

type Room = GroundStyle & { across: number; down: number; chance: Chance };
type Furnisher = (room: Room) => Layer[];

/** This returns spots along the left and right walls, about so far apart. */
function alongWalls({ across, down }: Room, gap: number, inset: number): Point[] {
  const count = Math.max(1, Math.round(down / gap));
  return times(2 * count, (at) => [at % 2 ? across - inset : inset, (down * ((at >> 1) + 0.5)) / count]);
}

/** This returns spots at random all around the room, close to its walls. */
const around = ({ across, down, chance }: Room, perSquare: number) =>
  times(Math.round(2 * (across + down) * perSquare), (): Point => {
    const [near, far] = [chance(0, 0.25), chance() < 0.5];
    return chance(0, across + down) < across
      ? [chance(0, across), far ? down - near : near]
      : [far ? across - near : near, chance(0, down)];
  });

const each = (spots: Point[], draw: (x: number, y: number) => string) => spots.map(([x, y]) => draw(x, y)).join("");
const dimmed = (room: Room, color: string) => mix(color, room.wall, room.dark ? 0.5 : 0.1);
const solid = (room: Room, d: string, fill: string): Layer[] => [
  { d, fill: "#0c0810", opacity: 0.25, transform: "translate(.05 .08)" },
  { d, stroke: room.ink, width: 0.06 },
  { d, fill },
];

const pillars: Furnisher = (room) => {
  const spots = alongWalls(room, 2.2, 0.12);
  return [
    ...solid(
      room,
      each(spots, (x, y) => oval(x, y, 0.36)),
      room.rim,
    ),
    { d: each(spots, (x, y) => gear(x, y, 0.26, 8)), stroke: room.ink, width: 0.025, opacity: 0.5 },
  ];
};

const tombs: Furnisher = (room) => {
  const spots = alongWalls(room, 2.2, 0.3);
  const lid = (x: number, y: number) => path`M${x - 0.14} ${y - 0.6}h.28l.13 .3l-.11 .9h-.32l-.11 -.9z`;
  return [
    ...solid(room, each(spots, lid), mix(room.rim, room.floor, 0.45)),
    {
      d: each(spots, (x, y) => oval(x, y - 0.33, 0.08) + path`M${x} ${y - 0.2}v.6m-.12 -.45h.24`),
      stroke: room.ink,
      width: 0.035,
      opacity: 0.55,
    },
  ];
};

const boulders: Furnisher = (room) => {
  const { chance } = room;
  const stones = around(room, 0.7).map(([x, y]) => ({ x, y, size: chance(0.12, 0.42), turn: chance(0, 6) }));
  const draw = (scale: number, lift: number) =>
    stones
      .map(({ x, y, size, turn }) =>
        polygon(ring(x - lift * size, y - lift * size, 6, () => size * scale * chance(0.8, 1.1), turn)),
      )
      .join("");
  return [
    ...solid(room, draw(1, 0), mix(room.wall, room.rim, 0.6)),
    { d: draw(0.5, 0.22), fill: room.floor, opacity: 0.35 },
  ];
};

const crystals: Furnisher = (room) => {
  const spots = around(room, 0.2);
  const d = each(spots, (x, y) => polygon(ring(x, y, 12, (at) => (at % 2 ? 0.12 : room.chance(0.2, 0.5)))));
  return [
    ...spots.map(([x, y]) => ({ d: oval(x, y, 1.6), glow: "#5fe0ff", opacity: 0.45 })),
    { d, fill: "#8fe4f2", stroke: "#2a6c88", width: 0.025 },
    { d: each(spots, (x, y) => star(x, y, 0.2, 5)), fill: "#f0ffff" },
  ];
};

const bushes: Furnisher = (room) => {
  const spots = around(room, 0.6);
  const clump = (size: number) =>
    each(spots, (x, y) =>
      ring(x, y, 5, () => size * room.chance(0.4, 1))
        .map((at) => oval(...at, size * 0.7))
        .join(""),
    );
  return [
    ...solid(room, clump(0.26), dimmed(room, "#4c8442")),
    { d: clump(0.12), fill: dimmed(room, "#84b45c") },
    {
      d: each(spots, (x, y) =>
        repeat(3, () => star(x + room.chance(-0.3, 0.3), y + room.chance(-0.3, 0.3), 0.07, 5, 0.6)),
      ),
      fill: room.name === "garden" ? "#f7a8c4" : dimmed(room, "#f4ecc0"),
    },
  ];
};

const pools: Furnisher = (room) => {
  const spots = around(room, 0.45);
  const d = each(spots, (x, y) => blob(x, y, room.chance(0.6, 1.4), room.chance));
  return [
    { d, fill: dimmed(room, room.name === "flooded" ? "#3f9fb0" : "#5f8a58"), opacity: 0.5 },
    { d: each(spots, (x, y) => oval(x, y, 0.3) + oval(x, y, 0.48)), stroke: "#eaffff", width: 0.018, opacity: 0.3 },
  ];
};

const barrels: Furnisher = (room) => {
  const spots = around(room, 0.22);
  return [
    ...solid(
      room,
      each(spots, (x, y) => oval(x, y, 0.28)),
      dimmed(room, "#b07c44"),
    ),
    {
      d: each(spots, (x, y) => oval(x, y, 0.21) + path`M${x - 0.07} ${y - 0.19}v.38m.14 0v-.38`),
      stroke: room.ink,
      width: 0.025,
      opacity: 0.6,
    },
  ];
};

const channels: Furnisher = (room) => {
  const d = [0.16, room.across - 0.16].map((x) => path`M${x} 0V${room.down}`).join("");
  const wheels = around(room, 0.16).map(([x, y]) => [x, y, room.chance(0.35, 0.65)] as const);
  return [
    ...alongWalls(room, 1.6, 0.1).map(([x, y]) => ({ d: oval(x, y, 2), glow: room.glow, opacity: 0.45 })),
    { d, stroke: room.ink, width: 0.36 },
    { d, stroke: mix(room.glow, "#d02000", 0.5), width: 0.24 },
    { d, stroke: mix(room.glow, "#fff2a0", 0.6), width: 0.09 },
    { d: each(alongWalls(room, 0.9, 0.16), (x, y) => box(x - 0.17, y, 0.34, 0.09)), fill: room.ink },
    ...solid(room, wheels.map((wheel) => gear(...wheel, 10)).join(""), dimmed(room, "#94693a")),
    {
      d: wheels.map(([x, y, size]) => oval(x, y, size * 0.55) + oval(x, y, size * 0.15)).join(""),
      stroke: room.ink,
      width: 0.05,
    },
  ];
};

const inlay: Furnisher = ({ across, down, dark }) => {
  const [x, y, size] = [across / 2, down / 2, Math.min(across, down) * 0.4];
  const marks = each(
    ring(x, y, 12, () => size * 0.92),
    (atX, atY) => star(atX, atY, size * 0.05),
  );
  const d =
    oval(x, y, size) + oval(x, y, size * 0.84) + star(x, y, size * 0.84, 8, 0.42) + oval(x, y, size * 0.2) + marks;
  return [{ d, stroke: dark ? "#d9ae45" : "#9a7420", width: 0.04, opacity: 0.35 }];
};

const carpet: Furnisher = (room) => {
  const [left, tall] = [room.across / 2 - 1, room.down];
  return [
    { d: box(left, 0, 2, tall), fill: "#a3382c", opacity: 0.22 },
    {
      d: path`M${left + 0.15} 0v${tall}m1.7 0V0` + repeat(tall, (y) => star(left + 1, y + 0.5, 0.36, 4, 0.6)),
      stroke: "#e8c060",
      width: 0.04,
      opacity: 0.35,
    },
  ];
};

const gravel: Furnisher = (room) => {
  const { across, down, chance } = room;
  const bend = chance(-0.4, 0.4) * across;
  const d = path`M${across * chance(0.3, 0.7)} -1C${across / 2 + bend} ${down * 0.35} ${across / 2 - bend} ${down * 0.65} ${across * chance(0.3, 0.7)} ${down + 1}`;
  return [1.5, 1.25].map((width) => ({ d, stroke: dimmed(room, "#f0dcae"), width, opacity: room.dark ? 0.16 : 0.4 }));
};

const rails: Furnisher = ({ across, down, ink }) => [
  { d: repeat(2 * down, (at) => box(across * 0.3 - 0.5, at / 2 + 0.1, 1, 0.17)), fill: "#5c3c1c", opacity: 0.25 },
  { d: path`M${across * 0.3 - 0.3} 0v${down}m.6 0V0`, stroke: ink, width: 0.06, opacity: 0.35 },
];

const sconces: Furnisher = (room) => {
  const spots = alongWalls({ ...room, across: room.down, down: room.across }, 4.5, 0.04).map(([y, x]): Point => [x, y]);
  return [
    ...spots.map(([x, y]) => ({
      d: oval(x, y, 2.4),
      glow: mix(room.glow, "#fff4c8", room.dark ? 0 : 0.4),
      opacity: room.dark ? 0.5 : 0.8,
    })),
    { d: each(spots, (x, y) => oval(x, y, 0.15)), fill: room.ink },
    { d: each(spots, (x, y) => flame(x, y + 0.1, 0.42)), fill: room.glow },
    { d: each(spots, (x, y) => flame(x, y + 0.08, 0.24)), fill: "#fffbe0" },
  ];
};

// prettier-ignore
const FURNISHINGS: Record<SettingName, Furnisher[]> = {
  village: [gravel, bushes, barrels], town: [barrels], field: [bushes, boulders], forest: [bushes], marsh: [pools, bushes],
  mountain: [boulders], desert: [boulders], ice: [boulders, crystals], garden: [gravel, bushes], ship: [barrels],
  ruin: [pillars, boulders, bushes], keep: [carpet, pillars], hall: [carpet, barrels], temple: [inlay, pillars],
  crypt: [tombs], cave: [boulders, crystals], mine: [rails, boulders, barrels], foundry: [channels],
  flooded: [pools, pillars], sewer: [pools], observatory: [inlay, pillars],
};

/** This draws a room of so many squares, with the patterns that `Textures` has defined under an id. */
export function roomLayers(across: number, down: number, style: GroundStyle, id: string): Layer[] {
  const room = { ...style, across, down, chance: chanceOf(style.seed + 3) };
  const whole = box(-1, -1, across + 2, down + 2);
  const squares = times(across * down, (at): Point => [at % across, Math.floor(at / across)]);
  const walls = contours(across, down, (x, y) => x < 0 || y < 0 || x >= across || y >= down);
  const lamps = style.light === "torches" ? sconces(room) : [];
  return [
    { d: whole, fill: style.floor },
    { d: whole, fill: `url(#${id}-floor)` },
    ...scatter(squares, style, 0.24),
    ...times(12, (step) => ({
      d: box(0, 0, across, down),
      stroke: style.ink,
      width: 0.2 + step * 0.22,
      opacity: 0.026,
    })),
    ...FURNISHINGS[style.name].flatMap((furnish) => furnish(room)),
    ...lamps.filter((layer) => layer.glow),
    ...wallLayers(walls, style, `url(#${id}-wall)`),
    ...lamps.filter((layer) => !layer.glow),
  ];
}
