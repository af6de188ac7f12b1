/** These paint the sky, land, water and buildings that outdoor settings share. */
import { times } from "../chance";
import { box, mix, oval, path, polygon, repeat, ring, star } from "../shapes";
import { all, band, HEIGHT, land, type Painter } from "./painter";
import { arch, crown, pine, spike, trunk, tuft } from "./pieces";

export const [WOOD, LEAF, DEEP_LEAF, SLATE] = ["#4a2f1c", "#5c9444", "#1f4630", "#4f6288"];

export function sky(painter: Painter) {
  const { chance, style } = painter;
  const [x, y] = [chance(-30, 30), style.light === "dusk" ? 44 : chance(20, 28)];
  const starry = style.light === "night" || style.light === "torches";
  painter.add({ d: band(0, HEIGHT), fill: painter.air });
  painter.add({ d: band(0, 66), fade: painter.zenith });
  if (starry)
    painter.add({
      d: painter.row(3, (at) => star(at, chance(0, 50), chance(0.2, 0.8))),
      fill: "#f4f0d8",
      opacity: 0.8,
    });
  if (style.weather !== "rain") {
    painter.glow(x, y, starry ? 30 : 55, starry ? 0.4 : 0.85, starry ? "#bcd0ff" : "#fff0c0");
    painter.add({ d: oval(x, y, 5.5), fill: starry ? "#eef0e4" : "#fffbe6" });
    if (starry)
      painter.add({ d: oval(x - 2, y - 1, 1.3) + oval(x + 1.5, y + 2, 1) + oval(x + 2, y - 2, 0.6), fill: "#c9cfd0" });
  }
  const clouds = painter.row(style.weather === "rain" ? 22 : 58, (at) => {
    const [level, size] = [chance(10, 40), chance(2.5, 5)];
    return (
      oval(at, level, size * 5, size * 0.35) +
      repeat(4, (puff) => arch(at + (puff - 1.5) * size * 1.4, level, size, size * (puff % 3 ? chance(1.3, 1.9) : 1)))
    );
  });
  painter.add({
    d: clouds,
    fill: mix(painter.air, "#ffffff", painter.lit ? 0.1 : 0.8),
    opacity: painter.lit ? 0.35 : 0.7,
  });
}

export function peaks(painter: Painter, foot: number, tall: number, depth: number, color = SLATE, snowy = true) {
  const { chance } = painter;
  const drawn = painter.spots(tall * 1.15).map((x) => {
    const rise = tall * chance(0.6, 1.1);
    const at = (across: number, down: number): [number, number] => [x + across * rise, foot - rise + down * rise];
    const [left, right] = [at(-chance(0.3, 0.45), 0.36), at(chance(0.3, 0.45), 0.4)];
    return [
      polygon([at(-1.8, 1.6), at(-0.6, 0.46), left, at(0, 0), right, at(0.62, 0.5), at(1.8, 1.6)]),
      polygon([left, at(0, 0), right, at(0.18, 0.33), at(0.08, 0.46), at(-0.05, 0.3), at(-0.2, 0.44)]),
      polygon([at(0, 0), right, at(0.62, 0.5), at(0.9, 1), at(0.3, 1), at(0.02, 0.55), at(0.1, 0.3)]),
    ];
  });
  const part = (index: number) => drawn.map((parts) => parts[index]).join("");
  painter.fill(part(0), color, depth);
  if (snowy) painter.fill(part(1), "#ffffff", depth + 0.35);
  painter.fill(part(2), "#1c2848", depth, 0.3);
  painter.mist(foot - tall * 0.5, foot + 2, 0.85);
  painter.add({ d: band(foot + 1.8, HEIGHT), fill: painter.air, opacity: 0.85 });
}

export function hill(painter: Painter, level: number, swell: number, color: string, depth: number) {
  const height = painter.rolling(level, swell);
  painter.fill(land(height), mix(color, "#fff8c8", 0.25), depth);
  painter.fill(
    land((x) => height(x + 5) + 1.2),
    color,
    depth,
  );
  return height;
}

export function trees(
  painter: Painter,
  ground: (x: number) => number,
  gap: number,
  size: number,
  depth: number,
  clear = 0,
  color = LEAF,
) {
  const { chance } = painter;
  const places = painter.spots(gap, clear);
  const crowns = (lift: number, scale: number) =>
    all(places, (x) => crown(x - lift * size * 0.6, ground(x) - size * (1.35 + lift), size * scale, chance, 11));
  painter.fill(
    all(places, (x) => trunk(x, ground(x) + 2, size * 0.11, size * 1.4)),
    WOOD,
    depth,
  );
  painter.fill(crowns(0, 1), mix(color, color === LEAF ? DEEP_LEAF : "#a04878", 0.45), depth);
  painter.fill(crowns(0.22, 0.65), color, depth);
}

export const pines = (
  painter: Painter,
  ground: (x: number) => number,
  gap: number,
  tall: number,
  depth: number,
  clear = 0,
) =>
  painter.fill(
    painter.row(gap, (x) => pine(x, ground(x) + 1, tall * painter.chance(0.65, 1.15)), clear),
    DEEP_LEAF,
    depth,
  );

export function road(painter: Painter, top: number, color = "#e2c48c") {
  const bend = painter.chance() < 0.5 ? -16 : 16;
  const rise = HEIGHT - top;
  painter.fill(
    path`M-22 100C${bend - 10} ${top + rise * 0.5} ${-bend} ${top + rise * 0.3} -1.5 ${top}h3C${8 - bend} ${top + rise * 0.3} ${bend + 14} ${top + rise * 0.4} 22 100z`,
    color,
    0.85,
  );
}

export function verge(painter: Painter, color = DEEP_LEAF, blossom = "") {
  const { chance } = painter;
  painter.fill(
    painter.row(4, (x) => tuft(x, 101, chance(4, 11), chance), 22),
    color,
    1,
  );
  if (blossom)
    painter.fill(
      painter.row(3, (x) => star(x, chance(88, 98), chance(0.5, 1), 5, 0.6), 22),
      blossom,
      1,
    );
}

export function water(painter: Painter, level: number, color: string) {
  const { chance } = painter;
  painter.fill(band(level, HEIGHT), color, 0.85);
  painter.add({ d: band(level, HEIGHT), fade: painter.air, opacity: 0.8 });
  const ripples = painter.row(3, (x) => path`M${x} ${chance(level + 1, HEIGHT)}h${chance(2, 9)}`);
  painter.line(ripples, "#ffffff", 0.9, 0.3, 0.45);
}

/** This draws a row of timber-framed houses, gable to the front. Their windows are lit after dark. */
export function houses(
  painter: Painter,
  places: number[],
  ground: (x: number) => number,
  size: number,
  floors: number,
  depth: number,
  roofs: string[],
) {
  const { chance } = painter;
  for (const x of places) {
    const [wide, y, levels] = [size * chance(0.8, 1.1), ground(x), Math.round(floors * chance(0.7, 1.3))];
    const [storey, peak, side] = [size * 0.85, size * chance(0.9, 1.3), size * (floors > 1 ? 0.35 : chance(0.8, 1.4))];
    const [eaves, roof] = [y - levels * storey - size * 0.15, roofs[Math.floor(chance(0, roofs.length))]];
    const plaster = ["#f6e8c8", "#ecd2a4", "#e9c9b4"][Math.floor(chance(0, 3))];
    const stack = x + side * 0.8;
    if (chance() < 0.6)
      painter.fill(
        repeat(5, (puff) =>
          oval(stack + puff ** 1.6 * size * 0.1, eaves - peak - size * (0.5 + puff * 0.3), size * (0.12 + puff * 0.06)),
        ),
        "#ffffff",
        depth,
        0.4,
      );
    painter.fill(box(x, eaves, wide + side, y - eaves + 1), mix(plaster, "#5a4050", 0.35), depth);
    painter.fill(box(stack - size * 0.12, eaves - peak - size * 0.3, size * 0.24, size * 0.5), "#7a5648", depth);
    painter.fill(
      polygon([
        [x, eaves - peak],
        [x + side, eaves - peak],
        [x + wide * 1.2 + side, eaves + size * 0.12],
        [x + wide, eaves + size * 0.12],
      ]),
      roof,
      depth,
    );
    painter.fill(box(x - wide, eaves, 2 * wide, y - eaves + 1) + spike(x, eaves + 0.1, wide, peak), plaster, depth);
    const frame = repeat(levels, (level) =>
      box(x - wide, eaves + level * storey, 2 * wide, storey + (level === levels - 1 ? size * 0.25 : 0)),
    );
    painter.line(
      frame +
        path`M${x} ${eaves - peak}V${y - storey}M${x - wide / 2} ${eaves - peak / 2}L${x} ${eaves}l${wide / 2} ${-peak / 2}`,
      WOOD,
      depth,
      size * 0.055,
    );
    painter.line(
      path`M${x - wide * 1.15} ${eaves + size * 0.1}L${x} ${eaves - peak}L${x + wide * 1.15} ${eaves + size * 0.1}`,
      mix(roof, WOOD, 0.35),
      depth,
      size * 0.2,
    );
    painter.fill(arch(x, y + 1, size * 0.19, size * 0.68 + 1), WOOD, depth);
    const panes = repeat(2 * levels, (at) =>
      box(
        x + (at % 2 ? 0.58 : -0.58) * wide - size * 0.14,
        eaves + (at >> 1) * storey + size * 0.25,
        size * 0.28,
        size * 0.34,
      ),
    );
    if (painter.lit) painter.glow(x, y - size * 0.6, size * 2.4, 0.4 * depth);
    painter.add({
      d: panes,
      fill: painter.lit ? mix(painter.style.glow, "#fff0b0", 0.5) : painter.tone("#48607a", depth),
      stroke: painter.tone(WOOD, depth),
      width: size * 0.04,
    });
  }
}

export function windmill(painter: Painter, x: number, y: number, depth: number) {
  const turn = painter.chance(0, 1.5);
  const sails = times(4, (sail) => {
    const at = (far: number, aside: number) => ring(x, y - 15, 1, () => far, turn + (sail * Math.PI) / 2 + aside)[0];
    return polygon([at(0, 0), at(12, 0), at(12.4, 0.26), at(3.5, 0.6)]);
  });
  painter.fill(path`M${x - 4.5} ${y + 2}l2 -17l2.5 -3l2.5 3l2 17z`, "#7a5a44", depth);
  painter.fill(sails.join(""), "#fff6e0", depth + 0.3);
  painter.line(sails.join(""), WOOD, depth, 0.3);
}

export const fence = (painter: Painter, y: number, clear: number) =>
  painter.line(
    painter.row(
      9,
      (x) =>
        path`M${x} ${y}l${painter.chance(-0.6, 0.6)} -8M${x - 6} ${y - 6}l12 ${painter.chance(-0.6, 0.6)}M${x - 6} ${y - 3}h12`,
      clear,
    ),
    WOOD,
    1,
    0.8,
  );

export const green = (painter: Painter, share: number) => mix(painter.style.floor, "#4c8a30", share);
