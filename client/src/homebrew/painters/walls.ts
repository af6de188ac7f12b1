import { listOf, type Data } from "../data";
import type { Cell } from "./drawing";

/** A wall so close to a grid line counts as lying on it. */
const ON_THE_LINE = 0.1;

/** The square that a wall's middle is in, or both that it parts. */
function cellsBeside([x, y, toX, toY]: number[]): Cell[] {
  const upright = Math.abs(toX - x) < Math.abs(toY - y);
  return [-ON_THE_LINE, ON_THE_LINE].map((aside) => [
    Math.floor((x + toX) / 2 + (upright ? aside : 0)),
    Math.floor((y + toY) / 2 + (upright ? 0 : aside)),
  ]);
}

/** A map's thin walls and windows, less those within the chosen squares or, if there are none, on their border.
 * So a stroke over both sides of a wall spares the walls that it runs into. */
export function erased(plan: Data, chosen: (cell: Cell) => boolean): { walls: number[][]; portals: Data[] } {
  const [walls, portals] = [listOf(plan.walls), listOf(plan.portals)];
  const lines = [...walls, ...portals.flatMap((portal) => (portal.kind === "door" ? [] : listOf(portal.lines)))];
  const within = lines.filter((line) => cellsBeside(line).every(chosen));
  const gone = new Set(within.length ? within : lines.filter((line) => cellsBeside(line).some(chosen)));
  return {
    walls: walls.filter((wall) => !gone.has(wall)),
    portals: portals.flatMap((portal) => {
      const left = listOf(portal.lines).filter((line) => !gone.has(line));
      return left.length || !listOf(portal.lines).length ? [{ ...portal, lines: left }] : [];
    }),
  };
}
