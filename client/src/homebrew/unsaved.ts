import type { Data } from "./data";

/** An entry being worked on. It `was` one of the pack's, or is new and perhaps a copy of a built-in `original`. */
export type Work = { kind: string; was: string | null; original?: string; entry: Data };

const place = (pack: string, key = "") => `delve.draft.${pack}.${key}`;

export const keyOf = (kind: string, id: string) => `${kind}.${id}`;
export const recall = (pack: string, key: string): Work | null =>
  JSON.parse(localStorage.getItem(place(pack, key)) ?? "null");
export const forget = (pack: string, key: string) => localStorage.removeItem(place(pack, key));
export const unsaved = (pack: string): [string, Work][] =>
  Object.keys(localStorage)
    .filter((name) => name.startsWith(place(pack)))
    .map((name) => [name.slice(place(pack).length), JSON.parse(localStorage[name])]);

/** False if this browser has no room for it. */
export function remember(pack: string, key: string, work: Work): boolean {
  try {
    localStorage.setItem(place(pack, key), JSON.stringify(work));
    return true;
  } catch {
    return false;
  }
}
