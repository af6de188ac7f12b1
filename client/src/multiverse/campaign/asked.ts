import { offers, type Connection, type Offer } from "../../table/connection.svelte";
import type { Question, Screen } from "../../wire";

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

/** Of the things that any Hero could roll for, this keeps each once: for `who`, or else for whoever is best at it. */
export function bestOfEach(rolls: Offer[], who?: string): Offer[] {
  const rank = (offer: Offer) => (offer.button.suggested ? 200 : offer.button.barred ? -1 : chance(offer));
  const what = ({ button }: Offer) => `${button.group === "approach" ? button.subject : ""}/${button.label}`;
  const theirs = rolls.filter(({ button }) => button.answer.actor === who);
  const open = theirs.length ? theirs : rolls;
  return [...new Set(open.map(what))].map(
    (name) => open.filter((offer) => what(offer) === name).toSorted((a, b) => rank(b) - rank(a))[0],
  );
}

/** This finds the first Hero of this person's who has yet to pick how to spend a settlement day. */
export const undecidedDay = (table: Connection) =>
  table.questions("errands").find(({ buttons }) => !buttons.some(({ on }) => on));

/** When the table suggests spending the day, a Hero with nothing picked is first offered this errand. */
export function usualErrand(day: Question): Offer | undefined {
  const open = offers([day], "errand").filter(({ button }) => !button.barred);
  const paid = open.find(({ button }) => button.answer.errand.silver);
  return open.find(({ button }) => button.label === paid?.button.label) ?? open[0];
}
