/** These paint each setting that is under the sky. */
import { box, mix, oval, path, repeat, ring } from "../shapes";
import { all, band, bays, HEIGHT, land, type Painter } from "./painter";
import { arch, battlements, branches, column, crown, shard, spike, trunk, tuft } from "./pieces";
import {
  DEEP_LEAF,
  fence,
  green,
  hill,
  houses,
  LEAF,
  peaks,
  pines,
  road,
  sky,
  SLATE,
  trees,
  verge,
  water,
  windmill,
  WOOD,
} from "./landscape";

export const OUTDOORS = {
  village(painter) {
    sky(painter);
    peaks(painter, 58, 22, 0.25);
    const far = hill(painter, 59, 5, green(painter, 0.5), 0.4);
    windmill(painter, 2, far(2), 0.55);
    trees(painter, far, 26, 3, 0.45, 14);
    const middle = hill(painter, 70, 2, green(painter, 0.45), 0.65);
    trees(painter, middle, 24, 7, 0.65, 20);
    houses(painter, painter.spots(46, 30), middle, 5, 1, 0.68, ["#c99a4a", "#a8563a"]);
    const near = hill(painter, 82, 1, green(painter, 0.5), 0.9);
    road(painter, 71);
    houses(painter, [-25, 22, ...painter.spots(66, 68)], (x) => near(x) + 2, 9.5, 1, 0.95, [
      "#d2a04c",
      "#b0583a",
      "#c08c44",
    ]);
    fence(painter, 98, 36);
    verge(painter, "#33602c", "#fff4d0");
  },
  town(painter) {
    const { chance } = painter;
    sky(painter);
    const towers = painter.row(17, (x) => {
      const [wide, tall] = [chance(2.5, 5), chance(16, 36)];
      return (
        box(x - 11, 58, 22, 20) +
        (chance() < 0.4
          ? battlements(x, 70, wide, tall)
          : box(x - wide, 70 - tall, 2 * wide, tall) + spike(x, 70.2 - tall, wide + 1, wide * 3))
      );
    });
    painter.fill(towers, SLATE, 0.25);
    painter.fill(battlements(0, 80, 26, 20, 9), "#8a7460", 0.7);
    painter.fill(box(-6, 30, 12, 50), "#b89a74", 0.8);
    painter.fill(box(3.5, 30, 2.5, 50) + box(-7, 43, 14, 1) + box(-7, 56, 14, 1), "#7a5e4c", 0.8);
    painter.fill(spike(0, 30.2, 8, 19), painter.style.wall, 0.8);
    painter.fill(oval(0, 38, 3.4), "#fff6d8", 0.9);
    painter.line("M0 35.5V38l1.6 1", WOOD, 0.8, 0.4);
    painter.fill(arch(0, 80, 5, 15) + arch(-2.2, 52, 1, 6) + arch(2.2, 52, 1, 6), "#2c2430", 0.85);
    painter.fill(band(79, HEIGHT), painter.style.floor, 0.85);
    painter.fill(
      painter.row(0.9, (x) => oval(x, chance(82, 100), chance(1, 2.2), 0.55)),
      "#6a5a50",
      0.9,
      0.35,
    );
    houses(
      painter,
      bays(19).filter((x) => Math.abs(x) > 15),
      () => 80,
      7,
      2.5,
      0.7,
      [painter.style.wall, SLATE],
    );
    houses(
      painter,
      bays(29).filter((x) => Math.abs(x) > 30),
      () => 90,
      11,
      3,
      0.97,
      [painter.style.wall, SLATE, "#a8563a"],
    );
    const sag = (x: number) => 57 - (x * x) / 110;
    painter.line("M-33 47Q0 67 33 47", WOOD, 1, 0.25);
    ["#c2402e", "#e8b440", "#3c78a0"].forEach((color, first) =>
      painter.fill(
        repeat(4, (at) => spike(at * 15 + first * 5 - 27.5, sag(at * 15 + first * 5 - 27.5), 1.6, -4)),
        color,
        1,
      ),
    );
  },
  field(painter) {
    sky(painter);
    peaks(painter, 58, 14, 0.2, SLATE, false);
    trees(painter, hill(painter, 60, 4, green(painter, 0.5), 0.35), 15, 2.2, 0.4);
    trees(painter, hill(painter, 68, 5, mix(painter.style.floor, "#e0b040", 0.6), 0.62), 40, 4, 0.65);
    const near = hill(painter, 79, 2, green(painter, 0.45), 0.9);
    road(painter, near(0) + 0.5);
    trees(painter, (x) => near(x) + 4, 75, 13, 0.95, 22);
    painter.line("M24 94V78", WOOD, 1, 1);
    painter.fill("M19 80h10l2 1.5l-2 1.5H19z", "#8a6238", 1);
    verge(painter, "#3f6a2c", "#e8553c");
  },
  forest(painter) {
    const { chance, style } = painter;
    sky(painter);
    painter.mist(0, 70, 0.9);
    for (const [depth, foot, gap, wide] of [
      [0.2, 68, 9, 0.9],
      [0.42, 74, 17, 1.7],
      [0.68, 82, 31, 2.8],
      [1, 97, 62, 5.5],
    ]) {
      const places = depth < 1 ? painter.spots(gap, depth * 22) : [-33, 37, ...painter.spots(gap, 75)];
      const leaf = mix(style.wall, "#0c2018", depth * 0.4);
      hill(painter, foot - 2, 2, mix(green(painter, 0.6), leaf, depth * 0.6), depth);
      painter.fill(
        all(places, (x) => trunk(x, foot + 1, wide * chance(0.7, 1.2), foot + 2, chance(-4, 4))),
        mix(WOOD, leaf, 0.45),
        depth,
      );
      painter.line(
        all(places, (x) => branches(x, chance(25, 45), wide * 3.5, chance, chance(-1, 1), 2)),
        mix(WOOD, leaf, 0.45),
        depth,
        wide * 0.3,
      );
      painter.fill(
        painter.row(8, (x) => crown(x, chance(-6, 34 - depth * 26), 9, chance)),
        leaf,
        depth,
      );
      painter.fill(
        painter.row(gap, (x) => crown(x, foot, 3 + depth * 4, chance), 24 * depth),
        leaf,
        depth,
      );
      if (depth === 0.68) {
        road(painter, 80, "#c8ae74");
        painter.add({
          d: painter.row(38, (x) => path`M${x} 0h${chance(3, 8)}l-22 92h-14z`),
          fade: painter.lit ? "#a8c0f0" : "#fff8c0",
          opacity: 0.3,
        });
      }
    }
    verge(painter, "#14301e", "#e8d890");
  },
  marsh(painter) {
    const { chance } = painter;
    sky(painter);
    painter.mist(0, 66, 0.8);
    painter.fill(
      painter.row(7, (x) => crown(x, 63, chance(3, 8), chance)),
      painter.style.wall,
      0.3,
    );
    water(painter, 66, "#3c5a4c");
    for (const [depth, y, gap] of [
      [0.5, 72, 44],
      [0.92, 86, 70],
    ]) {
      const places = [depth > 0.6 ? -25 : 16, ...painter.spots(gap, 45)];
      const bark = (x: number) => branches(x, y - 16 * depth, 15 * depth, chance, chance(-0.3, 0.3));
      painter.fill(
        all(
          places,
          (x) =>
            oval(x, y, 20 * depth, 2.2 * depth) +
            repeat(7, () => tuft(x + chance(-18, 18) * depth, y, 8 * depth, chance)),
        ),
        painter.style.wall,
        depth,
      );
      painter.fill(
        all(places, (x) => trunk(x, y, 1.5 * depth, 24 * depth)),
        "#241e18",
        depth,
      );
      painter.line(all(places, bark), "#241e18", depth, 0.9 * depth);
      painter.mist(y - 14, y + 4, 0.2);
    }
    painter.fill(
      painter.row(9, (x) => oval(x, chance(88, 98), chance(1.5, 3.2), 0.7)),
      LEAF,
      0.9,
    );
    for (const x of painter.spots(48)) painter.glow(x, chance(62, 78), 5, 0.9, "#e4ffb0");
    const reeds = painter.spots(6, 26).map((x) => [x, chance(80, 91)]);
    painter.line(reeds.map(([x, y]) => path`M${x} 100V${y - 3}`).join(""), DEEP_LEAF, 1, 0.3);
    painter.fill(reeds.map(([x, y]) => oval(x, y, 0.6, 2)).join(""), WOOD, 1);
    verge(painter, "#1e3024");
  },
  mountain(painter) {
    sky(painter);
    peaks(painter, 62, 44, 0.35);
    peaks(painter, 76, 36, 0.6, painter.style.wall);
    pines(painter, hill(painter, 79, 4, "#587a58", 0.6), 5, 10, 0.62);
    const near = hill(painter, 90, 2, mix(painter.style.floor, "#4a6040", 0.6), 0.95);
    road(painter, near(0) + 0.5, "#c4bca8");
    pines(painter, (x) => near(x) + 7, 22, 38, 1, 30);
  },
  desert(painter) {
    const { chance, style } = painter;
    sky(painter);
    const mesa = (x: number, wide: number, tall: number) =>
      path`M${x - wide - 9} 68l7 ${-tall * 0.4}l2 ${-tall * 0.6}h${wide}l1 2h${wide}l2 ${tall * 0.55}L${x + wide + 11} 68z`;
    painter.fill(
      painter.row(52, (x) => mesa(x, chance(3, 14), chance(12, 28)), 40),
      style.wall,
      0.4,
    );
    painter.fill(spike(-6, 68, 26, 27) + spike(24, 68, 15, 15), "#e8b468", 0.6);
    painter.fill("M-6 41l26 27H0zM24 53l15 15H28z", style.wall, 0.55);
    for (const [level, depth] of [
      [68, 0.55],
      [77, 0.8],
      [89, 1],
    ]) {
      const height = painter.rolling(level, 5 * depth, 22);
      painter.fill(land(height), mix(style.floor, style.wall, 0.45), depth);
      painter.fill(
        land((x) => Math.max(height(x), height(x + 14) + 1) - 0.05),
        mix(style.floor, "#e8a040", 0.3),
        depth,
      );
    }
    painter.line(
      repeat(6, (rib) => path`M${16 + rib * 3} 96q-4 ${rib - 10} 3 ${rib - 13}`),
      "#fff6e0",
      1,
      0.9,
    );
    painter.line(
      painter.row(80, (x) => path`M${x} 98V78m0 12h-4v-7m4 3h4v-6`, 30),
      "#4c6a3c",
      1,
      2.2,
    );
  },
  ice(painter) {
    const { chance, style } = painter;
    sky(painter);
    if (style.light === "night")
      painter.add({ d: land(painter.rolling(28, 9, 22), 4, 0), haze: "#5cf0b4", opacity: 0.45 });
    peaks(painter, 64, 34, 0.45, style.wall);
    pines(painter, hill(painter, 68, 3, "#cfe2f2", 0.7), 9, 8, 0.5);
    painter.fill(oval(0, 79, 70, 5), "#86c4e4", 0.8);
    hill(painter, 88, 3, style.floor, 1);
    const places = [-27, 30, ...painter.spots(55, 60)];
    for (const [color, tall] of [
      [style.wall, 34],
      ["#9fd6ee", 23],
      ["#e6f8ff", 12],
    ] as const)
      painter.fill(
        all(places, (x) => repeat(3, (at) => shard(x + at * 4 - 4, 96, tall * chance(0.55, 1), (at - 1) * tall * 0.3))),
        color,
        1,
      );
    painter.fill(land(painter.rolling(95, 1.5, 12)), "#f6fbff", 1);
  },
  garden(painter) {
    const { chance, style } = painter;
    sky(painter);
    trees(painter, () => 64, 15, 12, 0.35);
    trees(painter, () => 66, 44, 15, 0.7, 20, "#f4a8c4");
    painter.fill(band(54, 76) + painter.row(3, (x) => oval(x, 54.5, chance(1.5, 2.8))), style.wall, 0.72);
    painter.add({ d: all(bays(56), (x) => arch(x + 28, 76, 7, 19)), fill: painter.air });
    painter.fill(
      painter.row(1.5, (x) => (Math.abs(((x + 588) % 56) - 28) > 9 ? oval(x, chance(55, 72), 0.6) : "")),
      "#ffd0dc",
      0.85,
    );
    painter.fill(band(74, HEIGHT), green(painter, 0.4), 0.9);
    painter.fill("M-7 74h14l30 26h-74z", "#eadcb4", 0.9);
    const urns = bays(56);
    painter.fill(
      all(urns, (x) => path`M${x - 4} 85h8l-1.5 7h-5z` + box(x - 0.5, 68, 1, 18)),
      "#9a5a3c",
      1,
    );
    painter.fill(
      all(urns, (x) => oval(x, 78, 5.5) + oval(x, 69, 4) + oval(x, 62.5, 2.4)),
      mix(style.wall, LEAF, 0.6),
      1,
    );
    painter.fill("M-14 86h28l-2 6h-24zM-1.2 72h2.4v14h-2.4zM-7 75h14q-7 7 -14 0z", "#b8b4a4", 1);
    painter.line("M0 72q-3 -13 -7 2M0 72q3 -13 7 2M-7 75q-3 2 -3 10M7 75q3 2 3 10M-12 86h24", "#c8f0ff", 1, 0.7);
    verge(painter, "#1f5234", "#ff9ab8");
  },
  ship(painter) {
    const { style } = painter;
    sky(painter);
    painter.fill(
      painter.row(110, (x) => spike(x, 60, 24, 7) + spike(x + 14, 60, 14, 10)),
      SLATE,
      0.3,
    );
    water(painter, 60, "#1f6a8c");
    const masts = [-22, 118, -162];
    painter.line(
      all(masts, (x) => repeat(4, (rope) => path`M${x} 0L${x + 44 + rope * 6} 78M${x} 0L${x - 44 - rope * 6} 78`)),
      WOOD,
      0.9,
      0.3,
    );
    painter.fill(band(77, 79) + band(85, 89) + all(bays(6), (x) => column(x, 86, 0.6, 8)), style.wall, 0.95);
    painter.fill(band(88, HEIGHT), mix(style.floor, style.wall, 0.3), 1);
    painter.line(
      all(bays(9), (x) => path`M${x} 88l${x * 0.5} 12`),
      style.wall,
      1,
      0.3,
    );
    painter.fill(
      all(masts, (x) => box(x - 1.8, 0, 3.6, 95) + box(x - 36, 7, 72, 1.6)),
      style.wall,
      1,
    );
    painter.fill(
      all(masts, (x) => path`M${x - 33} 8.6h66q9 20 -1 38q-30 -13 -64 0q8 -18 -1 -38z`),
      "#f8eed6",
      1,
    );
    painter.fill(
      all(masts, (x) =>
        repeat(3, (at) => path`M${x - 23 + at * 19} 8.6h8q8 16 0 ${32 - (at % 2)}l-8 ${1 - at}q8 -16 0 -31z`),
      ),
      "#b8483a",
      1,
      0.85,
    );
    painter.line(
      oval(22, 80, 6.5) +
        ring(22, 80, 8, () => 9)
          .map(([x, y]) => path`M22 80L${x} ${y}`)
          .join("") +
        "M22 80v16",
      "#2e1c10",
      1,
      1.1,
    );
    if (painter.lit) painter.flame(-18.5, 66, 3);
  },
  ruin(painter) {
    const { chance, style } = painter;
    const stone = mix(style.wall, style.floor, 0.75);
    sky(painter);
    peaks(painter, 62, 18, 0.2);
    const far = hill(painter, 65, 4, green(painter, 0.5), 0.42);
    painter.fill(
      painter.row(
        60,
        (x) => battlements(x, far(x) + 3, 4, chance(16, 27), 3) + path`M${x} ${far(x) + 3}v-14h9v3h4v4h5v7z`,
      ),
      style.wall,
      0.42,
    );
    trees(painter, far, 33, 5, 0.55);
    hill(painter, 80, 2, green(painter, 0.45), 0.85);
    const stumps = painter.spots(26, 36).map((x) => [x, chance(10, 42)]);
    const gateway = "M-21 87V33l5 -4h7v-4h9l2 4h5l1 4l-4 5A13 13 0 0 0 -13 50V87zM13 87V50l-1 -6l4 -4l2 5h3V87z";
    painter.add({ d: gateway, fill: painter.tone(style.wall, 0.9), transform: "translate(2.5 -.6)" });
    painter.fill(gateway, stone, 0.95);
    const shafts = stumps.map(([x, tall]) => path`M${x - 3} 86v${-tall}l2.5 -3l1 2l2.5 1V86h1.5v3h-9v-3z`).join("");
    painter.add({ d: shafts, fill: painter.tone(style.wall, 0.9), transform: "translate(1.4 0)" });
    painter.fill(shafts, stone, 0.95);
    painter.line(
      repeat(7, (at) => path`M-21 ${50 + at * 5}h8M13 ${50 + at * 5}h8`) +
        stumps.map(([x, tall]) => path`M${x - 1} 85v${2 - tall}m2.4 0V85`).join(""),
      style.wall,
      0.9,
      0.35,
    );
    painter.fill(
      repeat(7, (at) => crown(-17 + chance(-2, 3) + Math.max(0, at - 4) * 4, 76 - at * 7, 3, chance)) +
        painter.row(17, (x) => crown(x, 88, 4.5, chance), 12),
      mix(LEAF, DEEP_LEAF, 0.4),
      0.9,
    );
    painter.fill(
      painter.row(31, (x) => path`M${x} 96l1 -5l8 1l-1 5z`),
      stone,
      1,
    );
    verge(painter, "#33582c", "#f4e8a0");
  },
} satisfies Record<string, (painter: Painter) => void>;
