import type { Data } from "./data";

/** Work is an entry being worked on. It `was` one of the pack's, or is new and perhaps a copy of a built-in `original`.
 * `base` is the saved entry that the work began from, by which the server tells what has been saved since. */
export type Work = { kind: string; was: string | null; original?: string; base?: Data; entry: Data };

const place = (pack: string, key = "") => `delve.draft.${pack}.${key}`;

export const keyOf = (kind: string, id: string) => `${kind}.${id}`;
export const recall = (pack: string, key: string): Work | null =>
  JSON.parse(localStorage.getItem(place(pack, key)) ?? "null");
export const unsaved = (pack: string): [string, Work][] =>
  Object.keys(localStorage)
    .filter((name) => name.startsWith(place(pack)))
    .map((name) => [name.slice(place(pack).length), JSON.parse(localStorage[name])]);

/** A slot is where one editor keeps its unsaved work. It never overwrites or drops what another tab has put there. */
export class Slot {
  #mine: string | null;

  constructor(
    readonly pack: string,
    public key: string,
    readonly moved: (key: string) => void,
  ) {
    this.#mine = this.#stored;
  }

  get #stored() {
    return localStorage.getItem(place(this.pack, this.key));
  }

  /** This returns false if this browser has no room for it. */
  keep(work: Work): boolean {
    if (this.#stored !== null && this.#stored !== this.#mine) this.moveTo(`${this.key.split("~")[0]}~${Date.now()}`);
    const text = JSON.stringify(work);
    try {
      localStorage.setItem(place(this.pack, this.key), text);
    } catch {
      return false;
    }
    this.#mine = text;
    return true;
  }

  drop() {
    if (this.#stored === this.#mine) localStorage.removeItem(place(this.pack, this.key));
    this.#mine = null;
  }

  moveTo(key: string) {
    this.drop();
    this.key = key;
    this.moved(key);
  }
}
