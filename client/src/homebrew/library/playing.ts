import { call } from "../../api";
import { hostKey, myName } from "../../keys";
import type { Summary } from "../../wire";
import { trying } from "./library";

/** The kinds of Multiverse entry that a table can open on. The host runs a fight, and plays an adventure as a Hero. */
export const PLAYABLE: Record<string, (id: string) => object> = {
  encounters: (encounter) => ({ referee: true, quick: { hero: "brumtha", encounter } }),
  adventures: (adventure) => ({ quick: { hero: "brumtha", adventure } }),
};

/** Goes to a new table, where a ready party has just set out. It has the entry of this `pack`, and of no other. */
export async function play(kind: string, id: string, pack: string) {
  const how = { game: "multiverse", pack, name: myName() || "Host", ...PLAYABLE[kind](id) };
  const table = await trying(() => call<Summary>("/tables", hostKey(), how));
  if (table) location.href = `/t/${table.id}`;
}
