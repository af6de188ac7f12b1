import { noise, times } from "./chance";
import { path, polygon, rounded, type Point } from "./shapes";

export type Inside = (x: number, y: number) => boolean;

const HEADINGS: Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
/** For each heading, a side that runs that way starts at this corner of its square. */
const CORNERS: Point[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/**
 * This returns the borders of a set of squares, as loops with a point at every corner of the grid. The set is on a
 * loop's right, and squares that meet only at a corner are kept apart. One square past the map's edge is asked about too.
 */
export function contours(width: number, height: number, inside: Inside): Point[][] {
  const stride = width + 4;
  const cells = new Uint8Array(stride * (height + 4));
  const at = (x: number, y: number) => (y + 2) * stride + x + 2;
  for (let y = -1; y <= height; y++) for (let x = -1; x <= width; x++) cells[at(x, y)] = Number(inside(x, y));
  const walked = new Uint8Array(cells.length);
  const loops: Point[][] = [];
  for (let top = -1; top <= height; top++)
    for (let left = -1; left <= width; left++) {
      if (!cells[at(left, top)] || cells[at(left, top - 1)] || walked[at(left, top)]) continue;
      const loop: Point[] = [];
      let [x, y, heading] = [left, top, 0];
      do {
        if (!heading) walked[at(x, y)] = 1;
        loop.push([x + CORNERS[heading][0], y + CORNERS[heading][1]]);
        const [dx, dy] = HEADINGS[heading];
        if (!cells[at(x + dx, y + dy)]) heading = (heading + 1) % 4;
        else if (cells[at(x + dx + dy, y + dy - dx)]) [x, y, heading] = [x + dx + dy, y + dy - dx, (heading + 3) % 4];
        else [x, y] = [x + dx, y + dy];
      } while (x !== left || y !== top || heading);
      loops.push(loop);
    }
  return loops;
}

/** A browser works through the whole of a path for each tile of the screen, so long borders are drawn more simply. */
export const areLong = (loops: Point[][]) => loops.reduce((sides, loop) => sides + loop.length, 0) > 600;

/** This moves a loop outward, or inward by a negative amount, of less than half a square. */
export const grown = (loop: Point[], by: number) =>
  loop.map(([x, y], index): Point => {
    const [before, after] = [loop.at(index - 1)!, loop[(index + 1) % loop.length]];
    return [x + by * Math.sign(after[1] - before[1]), y - by * Math.sign(after[0] - before[0])];
  });

const turns = (loop: Point[], index: number) => {
  const [before, after] = [loop.at((index % loop.length) - 1)!, loop[(index + 1) % loop.length]];
  return before[0] !== after[0] && before[1] !== after[1];
};

export const straight = (loops: Point[][], by = 0) =>
  loops.map((loop) => polygon(grown(loop, by).filter((_, index) => turns(loop, index)))).join("");

/** This rounds the loops' corners. Points in the middle of a long side are left out, to keep the path short. */
export const smooth = (loops: Point[][], by = 0) =>
  loops
    .map((loop) => rounded(grown(loop, by).filter((_, index) => [-1, 0, 1].some((step) => turns(loop, index + step)))))
    .join("");

/** A rough border strays at most this far from the grid, so that it is never in doubt which squares are rock. */
export const ROUGHNESS = 0.13;

/** This cuts each side in three, and moves each point by an amount that depends only on where it is. */
export const roughened = (loop: Point[], seed: number, most = ROUGHNESS) =>
  loop.flatMap(([x, y], index) => {
    const [toX, toY] = loop[(index + 1) % loop.length];
    return [0.17, 0.5, 0.83].map((share): Point => {
      const [alongX, alongY] = [x + (toX - x) * share, y + (toY - y) * share];
      const stray = (salt: number) => most * (2 * noise(alongX, alongY, seed + salt) - 1);
      return [alongX + stray(0), alongY + stray(1)];
    });
  });

const RAYS = 96;
const RAY_STEP = 0.12;

/** This returns the shape that a light in the middle of a square reaches, short of solid squares and thin walls. */
export function lightFrom([x, y]: Point, reach: number, solid: Inside, walls: number[][] = []): Point[] {
  const [fromX, fromY] = [x + 0.5, y + 0.5];
  return times(RAYS, (ray) => {
    const [dx, dy] = [Math.cos((2 * Math.PI * (ray + 0.5)) / RAYS), Math.sin((2 * Math.PI * (ray + 0.5)) / RAYS)];
    let far = 0.5;
    while (far < reach && !solid(Math.floor(fromX + dx * far), Math.floor(fromY + dy * far))) far += RAY_STEP;
    for (const [startX, startY, endX, endY] of walls) {
      const [wallX, wallY, offX, offY] = [endX - startX, endY - startY, startX - fromX, startY - fromY];
      const across = dx * wallY - dy * wallX;
      const [distance, along] = [(offX * wallY - offY * wallX) / across, (offX * dy - offY * dx) / across];
      if (distance > 0 && along >= 0 && along <= 1) far = Math.min(far, distance);
    }
    return [fromX + dx * Math.min(far, reach), fromY + dy * Math.min(far, reach)];
  });
}

/** Added to a shape, these two specks stretch its bounds to a square, so that a glow stays centered on its light. */
export const bounds = (x: number, y: number, reach: number) =>
  path`M${x - reach} ${y - reach}h.01M${x + reach} ${y + reach}h-.01`;
