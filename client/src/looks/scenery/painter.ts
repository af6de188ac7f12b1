import { chanceOf, times, type Chance } from "../chance";
import type { Style } from "../settings";
import { box, flame, mix, oval, path, type Layer } from "../shapes";

/** Scenery runs this far to each side of 0, and this far down. A tall, narrow frame shows only about 35 to each side. */
export const [HALF_WIDTH, HEIGHT] = [260, 100];

/** For each light: the top of the sky, the horizon, the color of shadow, and how much of it lies on everything. */
const SKIES = {
  day: ["#6ba3c4", "#f6ecd0", "#27364a", 0.04],
  dusk: ["#3b3a72", "#f7a868", "#2a1634", 0.48],
  night: ["#090e28", "#38508a", "#0a1644", 0.68],
  torches: ["#140d1e", "#7a4438", "#140a12", 0.68],
} as const;
const INDOOR_GLOOM = { day: -0.25, dusk: 0.15, night: 0.5, torches: 0 };

/** A painter gathers a picture's layers from the back to the front. A depth runs from 0, far away, to 1. */
export class Painter {
  readonly layers: Layer[] = [];
  readonly chance: Chance;
  /** Far things fade into this color. */
  readonly air: string;
  readonly zenith: string;

  constructor(readonly style: Style) {
    this.chance = chanceOf(style.seed);
    const [[zenith, horizon], gloom] = [SKIES[style.light], INDOOR_GLOOM[style.light]];
    this.zenith = style.weather === "rain" ? mix(zenith, "#4c5560", 0.6) : zenith;
    this.air = style.outdoors
      ? mix(horizon, style.air, style.light === "day" ? 0.75 : 0.1)
      : mix(style.air, gloom < 0 ? "#fff6e0" : "#0a0c20", Math.abs(gloom));
  }

  /** Windows and lamps are lit. */
  get lit() {
    return this.style.light !== "day";
  }

  /** This returns how a color looks at a depth. Indoors, near things stand dark against the light beyond them. */
  tone(color: string, depth: number) {
    const [, , shadow, gloom] = SKIES[this.style.light];
    return this.style.outdoors
      ? mix(mix(color, shadow, gloom), this.air, 0.86 * (1 - depth) ** 1.3)
      : mix(mix(color, "#0b0810", 0.2 + 0.55 * depth ** 2), this.air, 0.8 * (1 - depth) ** 1.5);
  }

  add(layer: Layer) {
    this.layers.push(layer);
  }

  fill(d: string, color: string, depth: number, opacity?: number) {
    this.add({ d, fill: this.tone(color, depth), opacity });
  }

  line(d: string, color: string, depth: number, width: number, opacity?: number) {
    this.add({ d, stroke: this.tone(color, depth), width, opacity });
  }

  glow(x: number, y: number, size: number, opacity = 0.6, color = this.style.glow, tall = size) {
    this.add({ d: oval(x, y, size, tall), glow: color, opacity });
  }

  /** This lays a band of air that thickens downward. */
  mist(top: number, bottom: number, opacity: number, color = this.air) {
    this.add({ d: band(top, bottom), haze: color, opacity });
  }

  flame(x: number, y: number, size: number) {
    this.glow(x, y - size / 2, size * 6, 0.6);
    this.add({ d: flame(x, y, size), fill: this.style.glow });
    this.add({ d: flame(x, y, size * 0.6), fill: "#fffbe0" });
  }

  /** This returns places across the picture, about so far apart, and no nearer to its middle than `clear`. */
  spots(gap: number, clear = 0) {
    const all = times(
      Math.ceil((2 * HALF_WIDTH) / gap) + 1,
      (at) => (at + this.chance(-0.35, 0.35)) * gap - HALF_WIDTH,
    );
    return all.filter((x) => Math.abs(x) >= clear);
  }

  row(gap: number, draw: (x: number) => string, clear = 0) {
    return this.spots(gap, clear).map(draw).join("");
  }

  /** This returns the height of a rolling line at each place. */
  rolling(level: number, swell: number, length = 30) {
    const [first, second] = [this.chance(0, 7), this.chance(0, 7)];
    return (x: number) =>
      level + swell * (0.7 * Math.sin(x / length + first) + 0.3 * Math.sin((2.3 * x) / length + second));
  }
}

export const band = (top: number, bottom: number) => box(-HALF_WIDTH, top, 2 * HALF_WIDTH, bottom - top);

/** This fills from a line down to the bottom of the picture, or up to its top. */
export function land(height: (x: number) => number, step = 4, edge = HEIGHT) {
  const line = times(Math.ceil((2 * HALF_WIDTH) / step) + 1, (at) => at * step - HALF_WIDTH);
  return path`M${-HALF_WIDTH} ${edge}${line.map((x) => path`L${x} ${height(x)}`).join("")}V${edge}z`;
}

/** This returns evenly spaced places, with the middle of the picture halfway between two of them. */
export function bays(gap: number) {
  const count = Math.ceil(HALF_WIDTH / gap) + 1;
  return times(2 * count, (at) => (at - count + 0.5) * gap);
}

export const all = (places: number[], draw: (x: number) => string) => places.map(draw).join("");
