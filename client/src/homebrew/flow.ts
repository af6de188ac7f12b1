import { idsIn, nameOf, pairsOf, type Data } from "./data";
import type { Draft } from "./draft.svelte";

export type Stop = { list: string; id: string; name: string; icon: string };

const ENDINGS: Record<string, string> = { victory: "laurels-trophy", defeat: "tombstone", retreat: "run" };
const ICONS: Record<string, string> = { bands: "crossed-swords", clues: "magnifying-glass", clocks: "hourglass" };

export function stop(draft: Draft, list: string, id: string): Stop {
  const entry: Data = draft.entry[list]?.[id];
  return {
    list,
    id,
    name: nameOf(entry, id),
    icon: entry?.icon ?? ENDINGS[entry?.outcome] ?? ICONS[list] ?? "scroll-unfurled",
  };
}

/** This returns the scenes and endings that something leads to, by itself or through a fight or a clock. */
export function leads(draft: Draft, list: string, id: string, seen = new Set([`${list}.${id}`])): Stop[] {
  const shape = draft.chapters.find(({ name }) => name === list)!.shape.of![1];
  return [...idsIn(draft.layouts, shape, draft.entry[list]?.[id])].flatMap(([among, next]) => {
    if (seen.has(`${among}.${next}`) || !pairsOf(draft.entry[among]).some(([key]) => key === next)) return [];
    seen.add(`${among}.${next}`);
    if (among === "scenes" || among === "endings") return [stop(draft, among, next)];
    return among === "bands" || among === "clocks" ? leads(draft, among, next, seen) : [];
  });
}

/** This groups scenes by their distance from the start, then those that nothing leads to, then the endings. */
export function tiers(draft: Draft): Stop[][] {
  const every = (list: string) => pairsOf(draft.entry[list]).map(([id]) => stop(draft, list, id));
  const found: Stop[][] = [];
  let left = every("scenes");
  let next = [draft.entry.start];
  while (left.length) {
    const near = left.filter(({ id }) => next.includes(id));
    const tier = near.length ? near : left;
    found.push(tier);
    left = left.filter((scene) => !tier.includes(scene));
    next = tier
      .flatMap(({ id }) => leads(draft, "scenes", id).filter(({ list }) => list === "scenes"))
      .map(({ id }) => id);
  }
  return [...found, every("endings")];
}
