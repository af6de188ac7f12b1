import { listOf, type Data } from "../data";

/** This lists a map's thin walls and windows. A door's lines are not the eraser's to take. */
export const erasableLines = (plan: Data): number[][] => [
  ...listOf(plan.walls),
  ...listOf(plan.portals).flatMap((portal) => (portal.kind === "door" ? [] : listOf(portal.lines))),
];

/** This returns a map's walls and portals without some lines. A window goes with the last of its lines. */
export function withoutLines(plan: Data, lines: number[][]): { walls: number[][]; portals: Data[] } {
  const gone = new Set(lines.map(String));
  const remaining = (list: Data) => listOf(list).filter((line) => !gone.has(String(line)));
  return {
    walls: remaining(plan.walls),
    portals: listOf(plan.portals).flatMap((portal) => {
      if (portal.kind === "door" || !listOf(portal.lines).length) return [portal];
      const left = remaining(portal.lines);
      return left.length ? [{ ...portal, lines: left }] : [];
    }),
  };
}

/** This returns a map's walls with some more, leaving out any that it has in either direction. */
export function withLines(walls: number[][], lines: number[][]): number[][] {
  const had = new Set(walls.flatMap(([x, y, toX, toY]) => [`${[x, y, toX, toY]}`, `${[toX, toY, x, y]}`]));
  return [...walls, ...lines.filter((line) => !had.has(String(line)))];
}
