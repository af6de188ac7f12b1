import { times, type Chance } from "./chance";

export type Point = [number, number];

/**
 * A picture is a list of these, from the back to the front. A `glow` fades from its color in the middle to nothing,
 * a `fade` from the top down, and a `haze` from the bottom up.
 */
export type Layer = {
  d: string;
  fill?: string;
  glow?: string;
  fade?: string;
  haze?: string;
  stroke?: string;
  width?: number;
  opacity?: number;
  transform?: string;
};

/** This tags a path's text, and rounds its numbers. */
export const path = (texts: TemplateStringsArray, ...values: (number | string)[]) =>
  String.raw(texts, ...values.map((value) => (typeof value === "number" ? Math.round(value * 100) / 100 : value)));

export const repeat = (count: number, make: (index: number) => string) => times(count, make).join("");

// Closed shapes all run clockwise, so that those in one path add up where they overlap.
export const box = (x: number, y: number, wide: number, tall: number) => path`M${x} ${y}h${wide}v${tall}h${-wide}z`;
export const oval = (x: number, y: number, wide: number, tall = wide) =>
  path`M${x - wide} ${y}a${wide} ${tall} 0 1 1 ${2 * wide} 0a${wide} ${tall} 0 1 1 ${-2 * wide} 0z`;
export const polygon = (points: Point[]) => `M${points.map(([x, y]) => path`${x} ${y}`).join("L")}z`;

/** This draws a closed curve that passes through the middle of each of a polygon's sides. */
export function rounded(points: Point[]) {
  const middle = (index: number) => {
    const [[x, y], [toX, toY]] = [points.at(index - 1)!, points[index % points.length]];
    return path`${(x + toX) / 2} ${(y + toY) / 2}`;
  };
  return `M${middle(0)}${points.map(([x, y], index) => path`Q${x} ${y} ${middle(index + 1)}`).join("")}z`;
}

/** This returns points around a center, each as far from it as `reach` says. */
export const ring = (x: number, y: number, count: number, reach: (index: number) => number, turn = 0) =>
  times(count, (index): Point => {
    const [angle, far] = [turn + (2 * Math.PI * index) / count, reach(index)];
    return [x + far * Math.cos(angle), y + far * Math.sin(angle)];
  });

export const blob = (x: number, y: number, size: number, chance: Chance) =>
  rounded(ring(x, y, 8, () => size * chance(0.65, 1.2)));
export const star = (x: number, y: number, size: number, points = 4, waist = 0.3) =>
  polygon(ring(x, y, 2 * points, (index) => (index % 2 ? size * waist : size), -Math.PI / 2));
export const gear = (x: number, y: number, size: number, teeth = 12) =>
  polygon(ring(x, y, 4 * teeth, (index) => (index % 4 < 2 ? size : size * 0.84)));

export const flame = (x: number, y: number, tall: number) =>
  path`M${x} ${y}c${-tall * 0.6} 0 ${-tall * 0.35} ${-tall * 0.6} ${tall * 0.05} ${-tall}c0 ${tall * 0.4} ${tall * 0.6} ${tall} ${-tall * 0.05} ${tall}z`;

export function mix(from: string, to: string, share: number) {
  const channel = (color: string, at: number) => parseInt(color.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => Math.round(channel(from, at) * (1 - share) + channel(to, at) * share));
  return `#${mixed.map((level) => level.toString(16).padStart(2, "0")).join("")}`;
}

/** This returns how bright a color looks, from 0 to 1. */
export const brightness = (color: string) =>
  [0.3, 0.59, 0.11].reduce((sum, weight, at) => sum + (weight * parseInt(color.substr(1 + 2 * at, 2), 16)) / 255, 0);
