import { call, explain, request } from "../../api";
import { hostKey, keyFor } from "../../keys";
import { warn } from "../../notices.svelte";
import type { PackSummary } from "../../wire";
import { spoken } from "../words";

/** This is the table whose referee is at work. With none, the packs are the host's. */
export const table = new URLSearchParams(location.search).get("table") ?? undefined;
const key = () => (table ? keyFor(table) : hostKey());
const scoped = (path: string) =>
  table ? `${path}${path.includes("?") ? "&" : "?"}table=${encodeURIComponent(table)}` : path;

export const ask = <T>(path: string, body?: object, method?: string) => call<T>(scoped(path), key(), body, method);
export const take = (path: string) => request(scoped(path), key());
export const fileOf = async (pack: string) => (await take(`/packs/${pack}/file`)).blob();

/** Run something that the server may refuse, and say why if it does. */
export async function trying<T>(work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    warn(explain(error));
  }
}

const SINGULAR: Record<string, string> = {
  heroes: "Hero",
  classes: "class",
  bosses: "boss",
  activities: "activity",
  approaches: "approach",
  bonuses: "bonus",
  people: "person",
  house_rules: "set of house rules",
  phrases: "set of phrases",
  tables: "dungeon table",
};
export const singular = (kind: string) => SINGULAR[kind] ?? kind.replaceAll("_", " ").replace(/s$/, "");
export const counted = (count: number, kind: string) =>
  `${count} ${count === 1 ? singular(kind) : spoken(kind).toLowerCase()}`;
export const holdings = ({ counts }: PackSummary) =>
  Object.entries(counts)
    .map(([kind, count]) => counted(count, kind))
    .join(", ") || "Nothing yet";

export const playable = ({ counts, held_back }: PackSummary) =>
  Object.values(counts).reduce((sum, count) => sum + count, 0) > held_back.length;

/** This links to a pack, and to a draft in it. */
export const linkTo = (pack = "", draft = "") => `#${new URLSearchParams({ pack, draft })}`;
