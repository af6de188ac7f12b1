/** These paint the vaults, rock, water and lamps that indoor settings share. */
import { box, mix, oval, path, repeat, ring, star } from "../shapes";
import { all, band, bays, HALF_WIDTH, HEIGHT, land, type Painter } from "./painter";
import { arch, dripstone } from "./pieces";

export const [BONE, IRON, WOOD, GOLD, BLACK] = ["#f0e8d0", "#221c20", "#8a5630", "#e8b84c", "#0a070c"];

/** The far end of a room is its brightest part. */
export function distance(painter: Painter) {
  painter.add({ d: band(0, HEIGHT), fill: painter.tone(painter.style.wall, 0.2) });
  painter.glow(0, 56, 150, 0.9, mix(painter.air, painter.style.glow, 0.2), 70);
  painter.glow(0, 60, 36, 0.8, mix(painter.air, "#fff8e0", 0.8));
}

/** This draws a wall with an arch in the middle of each bay, and returns the places of the piers between them. */
export function arcade(painter: Painter, gap: number, foot: number, tall: number, depth: number, pointed = false) {
  const { wall, floor } = painter.style;
  const [piers, wide] = [bays(gap), gap * 0.41];
  const openings = (extra: number) => all(piers, (x) => arch(x + gap / 2, foot, wide + extra, tall + extra, pointed));
  const stone = mix(wall, floor, 0.2);
  // This outline runs the other way from the arches, which so become holes in it.
  painter.fill(path`M${-2 * HALF_WIDTH} 0V${foot}H${2 * HALF_WIDTH}V0z${openings(0)}`, stone, depth);
  painter.line(openings(gap * 0.018), mix(stone, painter.air, 0.6), depth - 0.08, gap * 0.03);
  const spring = foot - tall + wide * (pointed ? 1.4 : 1);
  painter.fill(
    all(
      piers,
      (x) =>
        box(x - gap * 0.12, spring, gap * 0.24, gap * 0.035) +
        box(x - gap * 0.12, foot - gap * 0.06, gap * 0.24, gap * 0.06),
    ),
    mix(stone, floor, 0.3),
    depth,
  );
  const joints = all(piers, (x) =>
    repeat(9, (at) => path`M${x - gap * 0.07 * (at % 2)} ${(foot * (at + 0.5)) / 9.5}h${gap * 0.07}v${gap * 0.04}`),
  );
  painter.line(joints, BLACK, depth, gap * 0.005, 0.5);
  return piers;
}

export function paving(painter: Painter, top: number) {
  const { floor, wall } = painter.style;
  painter.fill(band(top, HEIGHT), mix(floor, wall, 0.55), 0.62);
  painter.glow(0, top + 4, 60, 0.7, mix(painter.air, "#ffffff", 0.25), 4);
  const rows = repeat(
    5,
    (row) => path`M${-HALF_WIDTH} ${top + ((HEIGHT - top) * (row + 1) ** 1.7) / 18}H${HALF_WIDTH}`,
  );
  painter.line(rows + all(bays(9), (x) => path`M${x} ${top}L${x * 3} ${HEIGHT}`), BLACK, 0.8, 0.25, 0.45);
  painter.mist(top, HEIGHT, 0.6, BLACK);
}

export function pool(painter: Painter, top: number, color: string) {
  const { chance } = painter;
  painter.fill(band(top, HEIGHT), color, 0.75);
  painter.add({ d: band(top, HEIGHT), fade: painter.air, opacity: 0.75 });
  const gleam = repeat(26, (at) => path`M${chance(-12, 6) * (1 + at / 14)} ${top + 1 + at * 0.9}h${chance(3, 12)}`);
  painter.add({
    d: gleam + painter.row(7, (x) => path`M${x} ${chance(top + 1, HEIGHT)}h${chance(2, 8)}`),
    stroke: mix(painter.air, "#ffffff", 0.6),
    width: 0.3,
    opacity: 0.5,
  });
}

export const shaft = (painter: Painter, x: number, wide: number, lean: number, color = "#ffffff", opacity = 0.4) =>
  painter.add({ d: path`M${x - wide} 0h${2 * wide}l${lean + wide} 95h${-4 * wide}z`, fade: color, opacity });

export function torches(painter: Painter, places: number[], y: number, size: number) {
  painter.fill(
    all(places, (x) => path`M${x - size * 0.4} ${y}h${size * 0.8}l${-size * 0.3} ${size * 1.3}h${-size * 0.2}z`),
    IRON,
    1,
  );
  for (const x of places) painter.flame(x, y, size);
}

export function candles(painter: Painter, places: number[], y: number) {
  for (const x of places) {
    const tall = painter.chance(2, 5.5);
    painter.add({ d: box(x - 0.5, y - tall, 1, tall), fill: mix(BONE, painter.style.glow, 0.3) });
    painter.flame(x, y - tall, 1.6);
  }
}

/** This draws a cavern's roof and floor, which close in toward the sides and bristle with dripstones. */
export function cavern(painter: Painter, roof: number, foot: number, depth: number, teeth: number) {
  const { chance, style } = painter;
  const [above, below] = [painter.rolling(roof, 6, 14), painter.rolling(foot, 3, 16)];
  const closing = (x: number) => 9 * Math.sin(x / (22 + 30 * depth)) ** 2;
  const [top, bottom] = [(x: number) => above(x) + closing(x), (x: number) => below(x) - closing(x) * 0.7];
  const rock = mix(style.wall, style.floor, 0.15);
  painter.fill(
    land((x) => top(x) + chance(-1, 1), 3, 0),
    rock,
    depth,
  );
  painter.fill(
    land((x) => bottom(x) + chance(-0.6, 0.6), 3),
    rock,
    depth,
  );
  if (teeth) {
    painter.fill(
      painter.row(4 + depth * 4, (x) => dripstone(x, top(x) - 4, chance(2, 4.5), -4 - teeth * chance(0.3, 1) ** 3)),
      rock,
      depth,
    );
    painter.fill(
      painter.row(
        9 + depth * 9,
        (x) => dripstone(x, bottom(x) + 4, chance(2.5, 5), 4 + teeth * chance(0.3, 1) ** 2),
        24 * depth,
      ),
      rock,
      depth,
    );
  }
  return bottom;
}

export const banners = (painter: Painter, places: number[], top: number, color: string) => {
  painter.fill(
    all(places, (x) => path`M${x - 4.5} ${top}h9v28l-4.5 -4l-4.5 4z`),
    color,
    0.72,
  );
  painter.fill(
    all(places, (x) => star(x, top + 12, 3.2) + box(x - 5.5, top - 0.5, 11, 1)),
    GOLD,
    0.6,
  );
};

export function rose(painter: Painter, y: number, size: number, colors: string[]) {
  painter.glow(0, y, size * 3.5, 0.7, colors[0]);
  painter.add({ d: oval(0, y, size), fill: colors[0], stroke: painter.tone(IRON, 0.6), width: 1 });
  for (const [at, [x, atY]] of [...ring(0, y, 12, () => size * 0.72), ...ring(0, y, 6, () => size * 0.34)].entries())
    painter.add({
      d: oval(x, atY, size * 0.185),
      fill: colors[1 + (at % 2)],
      stroke: painter.tone(IRON, 0.6),
      width: 0.4,
    });
}

export const barrel = (x: number, y: number) => path`M${x - 3.5} ${y}q-2 -5.5 0 -11h7q2 5.5 0 11z`;
