import type { CardLine, CardSource, CardView } from "../wire";
import type { CardKind } from "./kinds";

/** A draft is a card that is being written. `base` is the card as it was when the writing began. */
export type Draft = { id: string; card: CardSource; base: CardSource; linked: CardLine[] };

const place = (table: string) => `delve.card.${table}`;
const same = (first: unknown, second: unknown) => JSON.stringify(first) === JSON.stringify(second);

export function newDraft(kind: CardKind, name: string): Draft {
  const id = [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(16)).join("");
  const blank = { text: "", secret: "", picture: "", tags: [], links: [], secret_links: [], rules: {} };
  const card = { version: 0, kind, name, ...blank };
  return { id, card, base: structuredClone(card), linked: [] };
}

export function draftOf({ id, source, linked = [] }: CardView): Draft {
  return { id, card: structuredClone(source!), base: source!, linked };
}

/** This returns the parts of a card that differ from the base's. */
export function changes(card: CardSource, base: CardSource): Partial<CardSource> {
  const differs = ([part, value]: [string, unknown]) => !same(value, base[part as keyof CardSource]);
  return Object.fromEntries(Object.entries(card).filter(differs));
}

/** This lists the parts that both this draft and somebody else have changed, each in their own way. */
export function clashes({ card, base }: Draft, saved: CardSource) {
  const [mine, theirs] = [changes(card, base), changes(saved, base)];
  const parts = Object.keys(mine) as (keyof CardSource)[];
  return parts.filter((part) => part in theirs && !same(mine[part], theirs[part]));
}

/** Closing the book, a reload or a fight that needs attention loses no words. Each tab also has its own copy. */
export function keepDraft(table: string, draft?: Draft) {
  for (const storage of [sessionStorage, localStorage])
    if (draft && !same(draft.card, draft.base)) storage.setItem(place(table), JSON.stringify(draft));
    else storage.removeItem(place(table));
}

export function keptDraft(table: string): Draft | undefined {
  return JSON.parse(sessionStorage.getItem(place(table)) ?? localStorage.getItem(place(table)) ?? "null") ?? undefined;
}
