/** These are the things that scenery is made of. Each stands on the point that it is given. */
import type { Chance } from "../chance";
import { box, oval, path, repeat } from "../shapes";

export const spike = (x: number, y: number, wide: number, tall: number) =>
  path`M${x - wide} ${y}L${x} ${y - tall}L${x + wide} ${y}z`;

/** A negative height hangs it from above. */
export const dripstone = (x: number, y: number, wide: number, tall: number) =>
  path`M${x - wide} ${y}q${wide * 0.7} ${-tall * 0.3} ${wide} ${-tall}q${wide * 0.25} ${tall * 0.7} ${wide} ${tall}z`;

export const pine = (x: number, y: number, tall: number) =>
  box(x - tall * 0.025, y - tall * 0.2, tall * 0.05, tall * 0.3) +
  repeat(4, (tier) =>
    spike(x, y - tall * (0.1 + tier * 0.19), tall * (0.23 - tier * 0.045), tall * (0.4 - tier * 0.025)),
  );

export const crown = (x: number, y: number, size: number, chance: Chance, count = 8) =>
  repeat(count, () => oval(x + size * chance(-0.7, 0.7), y + size * chance(-0.45, 0.45), size * chance(0.3, 0.5)));

export const trunk = (x: number, y: number, wide: number, tall: number, lean = 0) =>
  path`M${x - 1.9 * wide} ${y}q${1.2 * wide} ${-wide} ${1.2 * wide + lean} ${-tall}h${1.4 * wide}q${-lean} ${tall - wide} ${1.2 * wide - lean} ${tall}z`;

/** This is a bare tree or a root, to be drawn as a line. */
export function branches(x: number, y: number, long: number, chance: Chance, angle = 0, forks = 4): string {
  const [toX, toY] = [x + long * Math.sin(angle), y - long * Math.cos(angle)];
  const twig = (side: number) =>
    branches(toX, toY, long * chance(0.5, 0.75), chance, angle + side * chance(0.2, 0.8), forks - 1);
  return path`M${x} ${y}L${toX} ${toY}${forks ? twig(-1) + twig(1) : ""}`;
}

export const tuft = (x: number, y: number, tall: number, chance: Chance) =>
  repeat(5, (blade) => {
    const [lean, rise] = [(blade - 2 + chance(-0.5, 0.5)) * tall * 0.17, tall * chance(0.6, 1)];
    return path`M${x + blade * 0.4} ${y}q0 ${-rise * 0.6} ${lean} ${-rise}q${0.5 - lean} ${rise * 0.4} ${0.7 - lean} ${rise}z`;
  });

/** An arch is `wide` to each side. A pointed one rises higher than a round one before it closes. */
export function arch(x: number, y: number, wide: number, tall: number, pointed = false) {
  const [rise, radius] = pointed ? [wide * 1.4, wide * 1.6] : [wide, wide];
  return path`M${x - wide} ${y}v${rise - tall}a${radius} ${radius} 0 0 1 ${wide} ${-rise}a${radius} ${radius} 0 0 1 ${wide} ${rise}V${y}z`;
}

export const column = (x: number, y: number, wide: number, tall: number) =>
  box(x - wide, y - tall, 2 * wide, tall) +
  box(x - wide * 1.5, y - wide, 3 * wide, wide) +
  box(x - wide * 1.5, y - tall, 3 * wide, wide * 0.8);

export const battlements = (x: number, y: number, wide: number, tall: number, teeth = 4) =>
  box(x - wide, y - tall, 2 * wide, tall) +
  repeat(teeth, (tooth) =>
    box(x - wide + (4 * wide * tooth) / (2 * teeth - 1), y - tall - 2, (2 * wide) / (2 * teeth - 1), 2.2),
  );

export const shard = (x: number, y: number, tall: number, lean: number) =>
  path`M${x - tall * 0.1} ${y}l${lean * 0.75 - tall * 0.06} ${-tall * 0.75}l${lean * 0.25 + tall * 0.16} ${-tall * 0.25}l${tall * 0.16 - lean * 0.25} ${tall * 0.27}L${x + tall * 0.1} ${y}z`;

export const chain = (x: number, top: number, long: number) =>
  repeat(Math.round(long / 2.4), (link) => oval(x, top + link * 2.4, link % 2 ? 0.15 : 0.7, 1.4));
