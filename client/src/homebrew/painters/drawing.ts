import { listOf, pairsOf, type Data, type Path } from "../data";
import type { Draft } from "../draft.svelte";

export type Cell = [x: number, y: number];
/** A feature is one of a scene's ways, obstacles or people, or the objective of a fight on its map. */
export type Feature = { path: Path; name: string; icon: string; at: string };

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const FEATURES = { ways: "direction-signs", obstacles: "boulder-dash", people: "person" };

export const blankMap = (width: number, height: number, sign: (x: number, y: number) => string) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => sign(x, y)).join("")).join("\n") +
  "\n";

/** A drawing is the map of the encounter or scene at a path: rows of signs. */
export class Drawing {
  constructor(
    readonly draft: Draft,
    readonly path: Path,
  ) {}

  get plan(): Data {
    return this.draft.get(this.path) ?? {};
  }

  get rows(): string[] {
    const rows = String(this.plan.map ?? "").match(/\S+/g) ?? ["."];
    const width = Math.max(...rows.map((row) => row.length));
    return rows.map((row) => row.padEnd(width, "."));
  }

  get features(): Feature[] {
    const placed = Object.entries(FEATURES).flatMap(([list, icon]) =>
      listOf(this.plan[list]).map((feature, index) => ({
        path: [...this.path, list, index],
        name: feature.name || feature.label || "Unnamed",
        icon: feature.icon ?? icon,
        at: feature.at ?? "",
      })),
    );
    return [...placed, ...this.objectives];
  }

  /** This lists an encounter's own objective, or those of the bands that a site's key places. */
  get objectives(): Feature[] {
    const bands = new Set(pairsOf(this.plan.key).flatMap(([, placing]) => placing?.band ?? []));
    const owners: Path[] = this.path.length ? [...bands].map((band) => ["bands", band]) : [[]];
    return owners.flatMap((owner) => {
      const path = [...owner, "objective"];
      const objective = this.draft.get(path);
      return objective
        ? { path, name: objective.name || "Objective", icon: "flying-flag", at: objective.at ?? "" }
        : [];
    });
  }

  /** This lists every cell whose sign is not plain ground. */
  marks(ground: object): { x: number; y: number; sign: string }[] {
    return this.rows.flatMap((row, y) => [...row].flatMap((sign, x) => (sign in ground ? [] : [{ x, y, sign }])));
  }

  /** This returns the first letter of a name if it is free, or else another. */
  freeLetter(name: string): string {
    const { map, key, places } = this.plan;
    const taken = [map, ...pairsOf(key ?? places).map(([sign]) => sign), ...this.features.map(({ at }) => at)].join("");
    return [...name[0].toLowerCase(), ...name[0].toUpperCase(), ...LETTERS].find(
      (letter) => LETTERS.includes(letter) && !taken.includes(letter),
    )!;
  }

  redraw(sign: (x: number, y: number, old?: string) => string, width?: number, height?: number) {
    const { rows } = this;
    const map = blankMap(width ?? rows[0].length, height ?? rows.length, (x, y) => sign(x, y, rows[y]?.[x]));
    this.draft.set([...this.path, "map"], map);
    for (const { path, at } of this.features) if (at && !map.includes(at)) this.draft.set([...path, "at"]);
  }

  paint(cells: Cell[], sign: string) {
    const chosen = new Set(cells.map(String));
    this.redraw((x, y, old) => (chosen.has(`${x},${y}`) ? sign : old!));
  }

  /** Put a sign in one cell, and leave `under` wherever it was before. */
  move(sign: string, [toX, toY]: Cell, under: string) {
    this.redraw((x, y, old) => (x === toX && y === toY ? sign : old === sign ? under : old!));
  }
}

/** Arrow keys move a cursor, and Space or Enter paints under it. */
export function steer(event: KeyboardEvent, [x, y]: Cell, rows: string[], paint: (cell: Cell) => void): Cell {
  const steps: Record<string, Cell> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const paints = [" ", "Enter"].includes(event.key);
  if (event.target !== event.currentTarget || !(paints || steps[event.key])) return [x, y];
  event.preventDefault();
  if (paints) paint([x, y]);
  const [dx, dy] = steps[event.key] ?? [0, 0];
  return [Math.max(0, Math.min(rows[0].length - 1, x + dx)), Math.max(0, Math.min(rows.length - 1, y + dy))];
}
