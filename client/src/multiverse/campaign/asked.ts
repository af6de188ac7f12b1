import type { Connection, Offer } from "../../table/connection.svelte";
import type { Screen } from "../../wire";

/** This finds the party's question of one kind. A Delve Master who also speaks for the party is asked twice. */
export function partyQuestion(table: Connection, kind: string) {
  const asked = table.questions(kind);
  return asked.find(({ blocking }) => blocking) ?? asked[0];
}

/** This finds a question that holds up play and is this person's alone, not the party's. */
export const interruptionOf = (screen: Screen) =>
  screen.questions.find(({ blocking, role }) => blocking && role !== "party");

export const suggesting = (offer: Offer, suggested: boolean) => ({ ...offer, button: { ...offer.button, suggested } });
export const chance = ({ button }: Offer) => button.odds?.[0].percent ?? 0;
