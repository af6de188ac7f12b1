/** This module sorts a question's answers for the bar and for its More sheet. */
import { offers, type Connection, type Offer } from "../../table/connection.svelte";
import type { Button, Question } from "../../wire";

export const isSuggested = ({ button }: Offer) => !!button.suggested;

export const likelyFirst = (all: Offer[]) => all.toSorted((a, b) => Number(isSuggested(b)) - Number(isSuggested(a)));

export const reworded = ({ question, button }: Offer, words: Partial<Button>): Offer => ({
  question,
  button: { ...button, ...words },
});

/** Away from the bands, the button for a Move has to say which band it means. */
export const moves = (question: Question) =>
  offers([question], "place").map((offer) =>
    reworded(offer, { label: `${offer.button.label}: band ${Number(offer.button.subject) + 1}` }),
  );

/** This lists who could try one approach to an obstacle, the likeliest first. */
export function volunteers(question: Question, approach: number): Offer[] {
  const chance = ({ button }: Offer) => button.odds?.[0].percent ?? 0;
  return likelyFirst(offers([question], "attempt", String(approach)).sort((a, b) => chance(b) - chance(a)));
}

/** These are the answers beside the main ones, such as Brace, Flee and Make camp. */
export function extras(table: Connection, question: Question): Offer[] {
  const { chairs, me } = table.screen!;
  // The last blow is worth leaving only to another person.
  const hasFriends = chairs.some(({ kind, person }) => kind === "player" && person && person !== me);
  return [
    ...offers([question], "extra"),
    ...(question.kind === "plan" ? offers(table.questions("flee"), "extra") : []),
    ...(hasFriends ? offers([question], "courtesy") : []),
  ];
}

/** This finds the form for trying something else. A stunt is a detail, so its form is on the adventurer's sheet. */
export function attemptForm(table: Connection, asked: Question) {
  const question = asked.kind === "plan" ? table.questions("sheet").find(({ role }) => role === asked.role) : asked;
  const form = question?.forms.find(({ type }) => type === "try");
  return question && form && { question, form };
}

/** These are the things that a person's adventurers can do at any moment. One Add a detail stands for them all. */
export function atAnyTime(table: Connection, role?: string): Offer[] {
  const open = (group: string) => offers(table.questions("sheet"), group).filter(({ button }) => !button.barred);
  const detail = open("more").find(({ question }) => question.role === role) ?? open("more")[0];
  return [...open("main"), ...open("extra"), ...(detail ? [detail] : [])];
}

/** These are the ways to keep one die: letting the gamemaster narrate, a consequence, a hand over, or waiting. */
export const waysToKeep = (question: Question, die?: string) =>
  likelyFirst(["die", "detail", "sell", "later"].flatMap((group) => offers([question], group, die)));
