/** These functions change a sketch, and each returns a new one. */
import type { KeyedDoor, KeyedRoom } from "../../wire";

export type Cell = KeyedRoom["cell"];
export type Pair = KeyedDoor["between"];
export type Sketch = { rooms: KeyedRoom[]; doors: KeyedDoor[] };
export type Lists = Record<"monsters" | "trap" | "treasures", { value: string; label: string }[]>;

export const HEADINGS = { north: [0, -1], west: [-1, 0], east: [1, 0], south: [0, 1] };
export const same = (cell: Cell, other: Cell) => String(cell) === String(other);
export const touches = (pair: Pair, cell: Cell) => pair.some((end) => same(end, cell));
export const samePair = (pair: Pair, other: Pair) => other.every((end) => touches(pair, end));
export const farEnd = (pair: Pair, cell: Cell) => (same(pair[0], cell) ? pair[1] : pair[0]);
export const step = ([level, x, y]: Cell, [across, down]: number[]): Cell => [level, x + across, y + down];

/** A blank is left out, so that the generator fills it. */
function withoutBlanks<T extends object>(part: T): T {
  const filled = Object.entries(part).filter(([, value]) => (Array.isArray(value) ? value.length : value));
  return Object.fromEntries(filled) as T;
}

/** This changes a room, or adds it if the cell has none. */
export function keyRoom({ rooms, doors }: Sketch, cell: Cell, changes: Partial<KeyedRoom> = {}): Sketch {
  const all = rooms.some((room) => same(room.cell, cell)) ? rooms : [...rooms, { cell }];
  return { doors, rooms: all.map((room) => (same(room.cell, cell) ? withoutBlanks({ ...room, ...changes }) : room)) };
}

/** This changes a door, or adds it if the two rooms have none. */
export function keyDoor({ rooms, doors }: Sketch, between: Pair, changes: Partial<KeyedDoor> = {}): Sketch {
  const matches = (door: KeyedDoor) => samePair(door.between, between);
  const all = doors.some(matches) ? doors : [...doors, { between }];
  return { rooms, doors: all.map((door) => (matches(door) ? withoutBlanks({ ...door, ...changes }) : door)) };
}

export const eraseDoor = ({ rooms, doors }: Sketch, between: Pair): Sketch => ({
  rooms,
  doors: doors.filter((door) => !samePair(door.between, between)),
});

export const eraseRoom = ({ rooms, doors }: Sketch, cell: Cell): Sketch => ({
  rooms: rooms.filter((room) => !same(room.cell, cell)),
  doors: doors.filter((door) => !touches(door.between, cell)),
});

export function moveRoom({ rooms, doors }: Sketch, from: Cell, to: Cell): Sketch {
  const moved = (cell: Cell) => (same(cell, from) ? to : cell);
  return {
    rooms: rooms.map((room) => ({ ...room, cell: moved(room.cell) })),
    doors: doors.map((door) => ({ ...door, between: [moved(door.between[0]), moved(door.between[1])] })),
  };
}

/** The boss has one lair, so this takes it from any other room. */
export const moveLair = (sketch: Sketch, cell: Cell, lair: boolean): Sketch =>
  keyRoom({ ...sketch, rooms: sketch.rooms.map((room) => withoutBlanks({ ...room, lair: false })) }, cell, { lair });

/** This returns what the table must be told, to turn one sketch into the other. */
export function changesBetween(before: Sketch, after: Sketch) {
  const fresh = <T>(now: T[], then: T[]) =>
    now.filter((part) => !then.some((old) => JSON.stringify(old) === JSON.stringify(part)));
  return {
    rooms: fresh(after.rooms, before.rooms),
    doors: fresh(after.doors, before.doors),
    erased_rooms: before.rooms
      .map(({ cell }) => cell)
      .filter((cell) => !after.rooms.some((now) => same(now.cell, cell))),
    erased_doors: before.doors
      .map(({ between }) => between)
      .filter((between) => !after.doors.some((now) => samePair(now.between, between))),
  };
}

/** This says whether a pack's rooms and doors are sound enough to be drawn. */
export function isDrawable(entry: { rooms?: unknown; doors?: unknown }): boolean {
  const isCell = (cell: unknown) =>
    Array.isArray(cell) && cell.length === 3 && cell.every((at) => Number.isInteger(at) && Math.abs(at) <= 200);
  const isListed = (room: Record<string, unknown>) =>
    ["features", "monsters", "treasures", "holds"].every((name) => Array.isArray(room[name] ?? []));
  const { rooms, doors = [] } = entry;
  return (
    Array.isArray(rooms) &&
    Array.isArray(doors) &&
    rooms.length > 0 &&
    rooms.every((room) => isCell(room?.cell) && isListed(room)) &&
    new Set(rooms.map(({ cell }) => String(cell))).size === rooms.length &&
    doors.every((door) => Array.isArray(door?.between) && door.between.length === 2 && door.between.every(isCell))
  );
}
