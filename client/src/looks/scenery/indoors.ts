/** These paint each setting that is under a roof or underground. */
import { box, gear, mix, oval, path, polygon, repeat, ring, star } from "../shapes";
import { all, band, bays, HALF_WIDTH, HEIGHT, land, type Painter } from "./painter";
import { arch, chain, column, shard } from "./pieces";
import {
  arcade,
  banners,
  barrel,
  BLACK,
  BONE,
  candles,
  cavern,
  distance,
  GOLD,
  IRON,
  paving,
  pool,
  rose,
  shaft,
  torches,
  WOOD,
} from "./interior";

export const INDOORS = {
  crypt(painter) {
    const { chance, style } = painter;
    const stone = mix(style.floor, style.wall, 0.3);
    distance(painter);
    paving(painter, 70);
    arcade(painter, 22, 71, 32, 0.25, true);
    const piers = arcade(painter, 44, 77, 58, 0.55, true);
    const niches = (draw: (x: number, y: number) => string) =>
      all(piers, (x) => repeat(3, (at) => draw(x, 56 + at * 7.5)));
    painter.fill(
      niches((x, y) => arch(x, y, 2.3, 5.5)),
      BLACK,
      0.75,
    );
    painter.fill(
      niches((x, y) => oval(x, y - 2.2, 1.5) + box(x - 0.9, y - 1.4, 1.8, 1.4)),
      BONE,
      0.55,
    );
    painter.fill(
      niches((x, y) => oval(x - 0.6, y - 2, 0.42) + oval(x + 0.6, y - 2, 0.42)),
      BLACK,
      1,
    );
    shaft(painter, -14, 4, 16, "#d8fff0");
    painter.mist(64, 90, 0.3);
    const tombs = bays(88).map((x) => x + 44);
    painter.fill(
      all(tombs, (x) => box(x - 19, 87, 38, 3) + box(x - 14, 76, 28, 12)),
      stone,
      0.78,
    );
    painter.fill(
      all(
        tombs,
        (x) =>
          box(x - 16, 74, 32, 2.4) +
          oval(x - 10.5, 71.6, 2.2) +
          path`M${x - 8} 74q0 -4 4 -3.5l1.5 -2.5l1 2.5q7 1 12 1.5l2 -3l1 5z`,
      ),
      stone,
      0.55,
    );
    painter.fill(
      all(tombs, (x) => repeat(5, (at) => arch(x - 10 + at * 5, 85.5, 1.6, 7, true))),
      BLACK,
      0.8,
      0.6,
    );
    const near = arcade(painter, 88, 101, 104, 1, true);
    candles(
      painter,
      tombs.flatMap((x) => [x - 17.5, x - 15.5, x + 16.5]),
      87,
    );
    torches(painter, near, 56, 4);
    painter.line(
      painter.row(46, (x) => chain(x, 0, chance(12, 34)), 14),
      IRON,
      1,
      0.4,
    );
  },
  cave(painter) {
    const { chance } = painter;
    distance(painter);
    cavern(painter, 30, 70, 0.2, 16);
    cavern(painter, 18, 76, 0.45, 22);
    pool(painter, 77, "#1c6a84");
    shaft(painter, 10, 4, -10, "#dcfaff");
    const shore = cavern(painter, 6, 92, 0.78, 30);
    for (const x of [-26, 29, ...painter.spots(48, 55)]) {
      const color = chance() < 0.6 ? "#5fe4f4" : "#c08cf8";
      painter.glow(x, shore(x) - 4, 22, 0.55, color);
      for (const [paint, tall] of [
        [mix(color, BLACK, 0.35), 15],
        [color, 10],
        [mix(color, "#ffffff", 0.65), 5.5],
      ] as const)
        painter.add({
          d: repeat(3, (at) => shard(x + at * 2.4 - 2.4, shore(x) + 3, tall * chance(0.6, 1.1), (at - 1) * tall * 0.4)),
          fill: paint,
        });
    }
    cavern(painter, -6, 101, 1, 30);
    painter.add({ d: painter.row(3, (x) => oval(x, chance(2, 26), chance(0.1, 0.35))), fill: "#aef4ff", opacity: 0.8 });
  },
  mine(painter) {
    const { chance } = painter;
    distance(painter);
    for (const [depth, wide, top, foot] of [
      [0.25, 11, 44, 72],
      [0.5, 20, 32, 79],
      [0.78, 33, 16, 92],
    ]) {
      cavern(painter, top - 4, foot, depth, 0);
      const [posts, thick] = [bays(2 * wide), wide * 0.12];
      painter.fill(
        band(top, top + thick) + all(posts, (x) => box(x - thick / 2, top, thick, foot - top + 2)),
        WOOD,
        depth,
      );
      painter.line(
        all(
          posts,
          (x) =>
            path`M${x - wide * 0.35} ${top + thick / 2}L${x} ${top + wide * 0.42}L${x + wide * 0.35} ${top + thick / 2}`,
        ),
        WOOD,
        depth,
        thick * 0.6,
      );
    }
    painter.line(
      repeat(8, (tie) => path`M${-3 - tie ** 1.5} ${73 + tie ** 1.66}h${6 + 2 * tie ** 1.5}`),
      WOOD,
      0.6,
      1.1,
    );
    painter.line("M-2 72L-17 100M2 72L17 100", "#d8c8b0", 0.6, 0.7);
    const carts = [-36, ...painter.spots(105, 70)];
    painter.add({
      d: all(carts, (x) =>
        repeat(12, () => polygon(ring(x + chance(-7, 7), chance(78, 81), 5, () => chance(1.2, 2.4)))),
      ),
      fill: GOLD,
      stroke: "#8a5a1c",
      width: 0.25,
    });
    painter.fill(
      all(carts, (x) => path`M${x - 11} 81h22l-3 11h-16z` + oval(x - 5, 93, 2.8) + oval(x + 5, 93, 2.8)),
      "#6a5a58",
      0.9,
    );
    painter.add({ d: painter.row(6, (x) => star(x, chance(1, 14), chance(0.3, 1))), fill: GOLD });
    for (const x of bays(66).map((at) => at + 47)) {
      painter.flame(x, 36, 3.4);
      painter.line(path`M${x} 20v11m-2 1l2 -1.5l2 1.5v4.5h-4z`, IRON, 1, 0.5);
    }
  },
  foundry(painter) {
    const { chance, style } = painter;
    const [molten, white] = [mix(style.glow, "#e03000", 0.3), mix(style.glow, "#fff8c0", 0.7)];
    distance(painter);
    painter.fill(painter.row(13, (x) => box(x, chance(14, 50), chance(3, 7), 70)) + band(62, 80), style.wall, 0.25);
    const wheels = painter.spots(34, 26).map((x) => [x, chance(24, 52), chance(9, 19)] as const);
    painter.fill(wheels.map((wheel) => gear(...wheel, 14)).join(""), style.wall, 0.5);
    painter.fill(
      wheels.flatMap(([x, y, size]) => ring(x, y, 5, () => size * 0.48).map((at) => oval(...at, size * 0.19))).join(""),
      style.wall,
      0.2,
    );
    painter.line(
      path`M${-HALF_WIDTH} 58H${HALF_WIDTH}m0 5H${-HALF_WIDTH}m0 1H${HALF_WIDTH}` +
        all(bays(6), (x) => path`M${x} 58v5`) +
        all(bays(42), (x) => path`M${x} 64v18m0 -10l8 -8m-8 8l-8 -8`),
      IRON,
      0.65,
      0.8,
    );
    painter.fill(band(78, HEIGHT), style.wall, 0.75);
    const furnaces = bays(124);
    painter.fill(
      all(furnaces, (x) => path`M${x - 19} 86l3 -32l9 -12V0h14v42l9 12l3 32z`),
      style.wall,
      0.8,
    );
    painter.line(
      all(furnaces, (x) => path`M${x - 16} 55h32M${x - 7} 42h14m0 -14h-14m0 -14h14`),
      "#c08050",
      0.7,
      0.9,
    );
    for (const x of furnaces) painter.glow(x, 76, 36, 0.7);
    painter.add({ d: all(furnaces, (x) => arch(x, 84, 9, 20)), fill: molten });
    painter.add({ d: all(furnaces, (x) => arch(x, 84, 9, 20)), haze: white });
    painter.line(
      all(furnaces, (x) => repeat(5, (bar) => path`M${x - 6 + bar * 3} 64v20`)),
      IRON,
      1,
      0.8,
    );
    painter.add({ d: land(painter.rolling(86, 0.6, 6)), fill: molten });
    painter.add({ d: painter.row(4, (x) => oval(x, chance(88, 94), chance(2, 7), 0.35)), fill: white });
    painter.mist(62, 87, 0.45, style.glow);
    painter.glow(6, 62, 38, 0.75);
    painter.add({ d: "M0 30q8 0 8.5 18l1 40h-6l1 -40q0 -12 -6 -14z", fill: white, stroke: style.glow, width: 0.9 });
    painter.glow(6.5, 87, 18, 1, white, 9);
    painter.add({ d: repeat(26, () => star(6 + chance(-16, 16), chance(68, 86), chance(0.3, 0.9))), fill: white });
    painter.fill("M-8 16L3 33l-3 2q-10 13 -22 4q-7 -12 11 -22z", IRON, 0.9);
    painter.add({ d: "M-8 16.5L2.5 32.5", stroke: style.glow, width: 0.8 });
    painter.line(
      chain(-10, 0, 20) + chain(-20, 0, 28) + painter.row(37, (x) => chain(x, 0, chance(16, 46)), 30),
      IRON,
      1,
      0.55,
    );
    painter.fill(
      band(95, HEIGHT) +
        band(0, 4) +
        all([-24, 96, -120], (x) => path`M${x - 11} 83h19v3l-4 2v4l3 3h-13l3 -3v-4q-6 -1 -8 -5z`),
      IRON,
      1,
    );
  },
  temple(painter) {
    const { style } = painter;
    distance(painter);
    paving(painter, 72);
    arcade(painter, 26, 73, 28, 0.3);
    rose(painter, 29, 12, ["#ffe9a8", "#d8503c", "#4c8cc8"]);
    painter.fill(
      repeat(4, (step) => box(-14 - step * 4, 71 + step * 2.2, 28 + step * 8, 1.9)) +
        box(-7, 64, 14, 7) +
        box(-8.5, 63, 17, 1.5),
      style.floor,
      0.55,
    );
    painter.fill("M-5 71h10l12 29h-34z", "#c03028", 0.6);
    painter.add({ d: "M-8 34h16l22 56h-60z", fade: "#fff0c0", opacity: 0.35 });
    candles(painter, [-6, -3, 3, 6], 63);
    for (const [gap, foot, wide, depth] of [
      [52, 82, 3.2, 0.6],
      [100, 101, 6, 0.95],
    ]) {
      painter.fill(
        all(bays(gap), (x) => column(x, foot, wide, foot - 4)) + band(0, 5),
        mix(style.floor, style.wall, 0.5),
        depth,
      );
      painter.line(
        all(bays(gap), (x) => repeat(3, (flute) => path`M${x + (flute - 1) * wide * 0.55} 10V${foot - wide - 1}`)),
        BLACK,
        depth,
        wide * 0.1,
        0.35,
      );
    }
    banners(
      painter,
      bays(52).filter((x) => Math.abs(x) > 60),
      12,
      "#b8302c",
    );
    const bowls = bays(52);
    painter.fill(
      all(bowls, (x) => path`M${x - 5} 80h10q-1 4 -4 4v7l3 2h-8l3 -2v-7q-3 0 -4 -4z`),
      GOLD,
      0.85,
    );
    for (const x of bowls) painter.flame(x, 80, 6);
  },
  keep(painter) {
    distance(painter);
    paving(painter, 73);
    arcade(painter, 30, 74, 34, 0.4);
    painter.line(
      all(bays(3), (x) => path`M${x} 38v20`) +
        repeat(5, (bar) => path`M${-HALF_WIDTH} ${41 + bar * 3.5}H${HALF_WIDTH}`),
      IRON,
      0.45,
      0.45,
    );
    const piers = arcade(painter, 60, 85, 68, 0.75);
    painter.fill("M-5 74h10l13 26h-36z", "#b03028", 0.65);
    banners(painter, piers, 14, "#c0342c");
    torches(painter, piers, 58, 5);
    painter.line("M0 0v20M-9 30L0 20l9 10" + oval(0, 30, 10, 1.4), IRON, 1, 0.6);
    candles(painter, [-9, -3, 3, 9], 30);
  },
  hall(painter) {
    const { chance, style } = painter;
    painter.fill(band(0, HEIGHT), "#d8b484", 0.55);
    painter.fill(band(62, 80), style.wall, 0.55);
    paving(painter, 79);
    const [posts, windows] = [bays(52), bays(104)];
    painter.add({ d: all(windows, (x) => arch(x, 56, 8, 24)), fill: style.hour === "day" ? "#bcd8e4" : "#26386a" });
    painter.line(
      all(windows, (x) => arch(x, 56, 8, 24) + path`M${x} 32v24m-8 -8h16m0 -8h-16`),
      style.wall,
      0.8,
      0.9,
    );
    painter.fill(band(14, 18) + band(0, 5) + band(61, 63) + all(posts, (x) => box(x - 2, 0, 4, 80)), style.wall, 0.8);
    painter.line(
      all(posts, (x) => path`M${x - 11} 17l11 12l11 -12`),
      style.wall,
      0.8,
      2,
    );
    const hearths = [0, -208, 208];
    painter.fill(
      all(hearths, (x) => box(x - 16, 50, 32, 31) + path`M${x - 13} 50l4 -32h18l4 32z`),
      "#9a8c80",
      0.65,
    );
    painter.fill(
      all(hearths, (x) => arch(x, 81, 10, 23) + box(x - 18, 49, 36, 2.4)),
      "#2a140c",
      0.9,
    );
    painter.line("M0 38q-7 -2 -7 -11m2 7l-4 -1M0 38q7 -2 7 -11m-2 7l4 -1M0 37v4", BONE, 0.5, 0.9);
    for (const x of hearths)
      for (const [aside, size] of [
        [-4, 8],
        [4, 9],
        [0, 13],
      ])
        painter.flame(x + aside, 80, size);
    painter.fill(
      all(
        [-104, 104],
        (x) =>
          box(x - 16, 46, 32, 1.2) +
          repeat(7, (jar) => arch(x - 13 + jar * 4.3, 46, chance(0.9, 1.6), chance(4, 7))) +
          barrel(x - 5, 82) +
          barrel(x + 5, 82) +
          barrel(x, 71),
      ),
      WOOD,
      0.75,
    );
    const tables = bays(80);
    painter.fill(
      all(
        tables,
        (x) =>
          box(x - 19, 85, 38, 2.4) +
          box(x - 15, 85, 2.4, 15) +
          box(x + 13, 85, 2.4, 15) +
          box(x - 14, 81, 3, 4) +
          box(x + 7, 81, 3, 4) +
          oval(x - 5, 84.5, 4, 1.8),
      ),
      style.wall,
      1,
    );
    candles(
      painter,
      tables.map((x) => x + 2),
      85,
    );
  },
  flooded(painter) {
    const { chance } = painter;
    distance(painter);
    pool(painter, 70, "#146068");
    arcade(painter, 25, 71, 28, 0.28, true);
    rose(painter, 30, 9, ["#c8fff0", "#3c9cb0", "#68c8a0"]);
    const piers = arcade(painter, 62, 82, 74, 0.68, true);
    painter.add({ d: all(piers, (x) => box(x - 6, 82, 12, 18)), fade: BLACK, opacity: 0.55 });
    for (const x of painter.spots(44)) shaft(painter, x, chance(1.5, 4), -18, "#d0fff4", 0.28);
    painter.fill("M8 88l3 -4l2 -8q5 -7 11 0l1 9l3 3zM-30 91l2 -6l18 4v2z", "#7a8a60", 0.85);
    painter.add({
      d: oval(18, 88, 14, 1.4) + oval(-20, 91, 15, 1.4) + all(piers, (x) => oval(x, 82, 11, 1)),
      stroke: "#c8fff0",
      width: 0.25,
      opacity: 0.5,
    });
    painter.line(
      painter.row(3.5, (x) => path`M${x} 0q${chance(-2, 2)} 8 0 ${chance(4, 30) * chance(0.4, 1)}`),
      "#3c8a4c",
      0.9,
      0.9,
    );
    torches(painter, piers, 56, 3);
  },
  sewer(painter) {
    distance(painter);
    pool(painter, 72, "#44601c");
    arcade(painter, 24, 73, 22, 0.25);
    arcade(painter, 44, 78, 42, 0.5);
    shaft(painter, 0, 6, 0, "#f4ffc8", 0.45);
    const piers = arcade(painter, 78, 90, 76, 0.85);
    painter.line(path`M${-HALF_WIDTH} 8H${HALF_WIDTH}` + all(piers, (x) => path`M${x + 3} 8v34`), "#96683c", 0.8, 2.4);
    painter.add({
      d: all(piers, (x) => oval(x, 66, 4.5)),
      fill: BLACK,
      stroke: painter.tone("#96683c", 0.7),
      width: 1.2,
    });
    painter.add({ d: all(piers, (x) => path`M${x - 3} 68h6l1.5 28h-9z`), fade: "#b4dc6c", opacity: 0.9 });
    painter.add({
      d: all(piers, (x) => oval(x, 93, 8, 1.2) + oval(x, 93, 13, 2.2)),
      stroke: "#d4f09c",
      width: 0.3,
      opacity: 0.5,
    });
    painter.line("M-3 0v44M3 0v44" + repeat(10, (rung) => path`M-3 ${3 + rung * 4.2}h6`), IRON, 0.8, 0.6);
    torches(
      painter,
      piers.map((x) => x - 3),
      48,
      3.5,
    );
  },
  observatory(painter) {
    const { chance, style } = painter;
    painter.add({ d: band(0, HEIGHT), fill: "#0e1038" });
    painter.mist(10, 80, 0.9);
    for (const x of painter.spots(50))
      painter.glow(x, chance(20, 55), 34, 0.35, chance() < 0.5 ? "#e07ad0" : "#5cb4f0", 18);
    painter.add({ d: painter.row(1.2, (x) => star(x, chance(0, 72), chance(0.3, 1) ** 3 + 0.2)), fill: "#fff8dc" });
    paving(painter, 78);
    const piers = arcade(painter, 76, 82, 78, 0.8);
    const shelves = (draw: (x: number, y: number) => string) =>
      all(piers, (x) => repeat(5, (shelf) => draw(x, 46 + shelf * 7)));
    for (const color of ["#c05a48", "#58a08c", GOLD])
      painter.fill(
        shelves((x, y) => repeat(4, () => box(x + Math.floor(chance(-4, 4)) * 1.3, y - 5, 1.1, 5))),
        color,
        0.7,
      );
    painter.glow(0, 46, 34, 0.7);
    for (const [turn, wide, tall] of [
      [0, 21, 21],
      [-24, 26, 7],
      [38, 19, 6],
      [100, 15, 8],
    ])
      painter.add({
        d: oval(0, 0, wide, tall),
        stroke: mix(GOLD, style.wall, 0.25),
        width: 0.7,
        transform: `translate(0 46)rotate(${turn})`,
      });
    painter.add({ d: oval(0, 46, 4.5), fill: mix(style.glow, "#ffffff", 0.5) });
    ring(0, 46, 3, () => 21, chance(0, 6)).forEach(([x, y], at) =>
      painter.add({ d: oval(x, y, 2 + at * 0.4), fill: ["#e0785c", "#6cc0e0", BONE][at] }),
    );
    painter.fill("M-6 66h12l-4.5 4v13l8 6h-19l8 -6V70z", GOLD, 0.85);
    painter.line(
      all([-78, 152], (x) => path`M${x - 12} 72l26 -20`),
      GOLD,
      0.75,
      4,
    );
    painter.line(
      all([-78, 152], (x) => path`M${x - 8} 92l8 -28l8 28`),
      GOLD,
      0.9,
      1,
    );
    candles(painter, [-22, -19.5, 21], 92);
  },
} satisfies Record<string, (painter: Painter) => void>;
