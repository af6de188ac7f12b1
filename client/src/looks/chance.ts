/** This returns a number from 0 up to 1 that depends only on its arguments, so a square never changes its look. */
export function noise(x: number, y: number, seed: number) {
  let bits = Math.imul(x * 64, 0x27d4eb2d) ^ Math.imul(y * 64 + 977, 0x165667b1) ^ Math.imul(seed + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

export type Chance = (least?: number, most?: number) => number;

/** This returns a source of numbers between two bounds, which are the same each time for one seed. */
export function chanceOf(seed: number): Chance {
  let count = 0;
  return (least = 0, most = 1) => least + (most - least) * noise(count++, 0, seed);
}

export const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: Math.max(0, count) }, (_, index) => make(index));
