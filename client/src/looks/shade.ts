import { times } from "./chance";
import { areLong, bounds, contours, lightFrom, smooth, type Inside } from "./contours";
import { polygon, type Layer, type Point } from "./shapes";

/**
 * This darkens a set of squares, with an edge that fades between two distances from it. The edge is a stack of faint
 * outlines, since a blur would be worked out again whenever the map was zoomed or a figure moved.
 */
export function softShade(loops: Point[][], fill: string, opacity: number, [from, to] = [-0.3, 0.3]): Layer[] {
  const steps = areLong(loops) ? 3 : opacity < 1 ? 6 : 9;
  if (!loops.length) return [];
  return times(steps, (step) => ({
    d: smooth(loops, from + ((to - from) * step) / (steps - 1)),
    fill,
    opacity: opacity < 1 ? 1 - (1 - opacity) ** (1 / steps) : 1 / (step + 1) ** 1.15,
  }));
}

const FIRE_REACH = 4.5;
const MOST_FIRES = 80;

export const squaresOf = (rows: string[], signs: string) =>
  rows.flatMap((row, y) => [...row].flatMap((sign, x): Point[] => (signs.includes(sign) ? [[x, y]] : [])));

/** This draws the light of the fires in the rows, which hold only what the seat knows. It stops at unknown ground. */
export function firelight(rows: string[], walls: number[][], glow: string, opacity: number): Layer[] {
  const solid: Inside = (x, y) => "#+ ".includes(rows[y]?.[x] ?? " ");
  return squaresOf(rows, "*")
    .slice(0, MOST_FIRES)
    .map(([x, y]) => ({
      d: polygon(lightFrom([x, y], FIRE_REACH, solid, walls)) + bounds(x + 0.5, y + 0.5, FIRE_REACH),
      glow,
      opacity,
    }));
}

/** This returns the borders of some open squares, with the walls and the unknown ground that touch no other. */
export function withWalls(rows: string[], shaded: Inside): Point[][] {
  const isOpen: Inside = (x, y) => !"#+ ".includes(rows[y]?.[x] ?? " ");
  const isBright: Inside = (x, y) => isOpen(x, y) && !shaded(x, y);
  const STEPS = [-1, 0, 1];
  return contours(rows[0].length, rows.length, (x, y) =>
    isOpen(x, y) ? shaded(x, y) : !STEPS.some((dy) => STEPS.some((dx) => isBright(x + dx, y + dy))),
  );
}
