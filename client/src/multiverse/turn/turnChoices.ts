import { offers, type Offer } from "../../table/connection.svelte";
import type { MultiverseView, Question } from "../../wire";
import type { Route } from "../map/squares";
import { isBarred, offered, type Choice } from "./choices";

const named = (view: MultiverseView, id?: string) => view.actors.find((actor) => actor.id === id);

/** This lists a talent on each of its targets, the nearest foe first, and then its sacrifice. */
export function usesOf(view: MultiverseView, turn: Question, talent?: string): Offer[] {
  const labelled = (group: string, label?: string) =>
    offers([turn], group).filter(({ button }) => button.label === label);
  const friendly = ({ button }: Offer) => Number(named(view, button.subject)?.side === named(view, turn.subject)?.side);
  const distance = ({ button }: Offer) => view.distances[button.subject ?? ""] ?? 0;
  return [...labelled("deed", talent), ...labelled("rare", `Sacrifice ${talent}`)].toSorted(
    (a, b) => friendly(a) - friendly(b) || distance(a) - distance(b),
  );
}

/** Before anything is tapped, a turn leads with the likely step, and then with whatever is pressing or at hand. */
export function stepsOf(view: MultiverseView, turn: Question, likely: Route | undefined, go: (route: Route) => void) {
  const suggested = turn.buttons.find((button) => button.suggested && button.group !== "pass");
  const aimed = suggested && suggested.group !== "urgent" && suggested.subject !== turn.subject;
  const pressing = [
    ...offers([turn], "urgent"),
    ...offers([turn], "door"),
    ...offers([turn], "other").filter(({ button }) => button.answer.type === "flee"),
  ].filter((offer) => offer.button !== suggested && !isBarred(offer));
  const steps: Choice[] = likely ? [{ kind: "route", route: likely, primary: true, go }] : [];
  if (suggested)
    steps.push({
      kind: "offer",
      offer: { question: turn, button: suggested },
      target: aimed ? named(view, suggested.subject)?.name : undefined,
    });
  return [...steps, ...offered(pressing)];
}
