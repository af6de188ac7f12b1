import { offers, useTable } from "../../table/connection.svelte";
import type { Button, Form, MultiverseView, Question, Screen } from "../../wire";
import { useFocus } from "../focus.svelte";
import type { Route } from "../map/squares";
import { botOrders } from "./botOrders";
import { mainOf, offered, type Choice } from "./choices";

type Moment = { screen: Screen; view: MultiverseView; turn?: Question; routes: Route[]; go: (route: Route) => void };

/** A referee reaches for these most, so they come first where the bar has no room for all. */
const USUAL_FORMS = ["overrule", "set_state", "remove", "call"];

/** This works out all that can be done to the creature or square that was tapped. */
export function watchTapped(moment: () => Moment) {
  const [table, focus] = [useTable(), useFocus()];
  const { screen, view, turn, routes, go } = $derived(moment());
  const square = $derived(focus.square);
  const actor = $derived(view.actors.find(({ id }) => id === focus.actor));
  const turns = $derived(turn ? [turn] : []);
  const orders = $derived(table.questions("orders")[0]);
  const aims = $derived(square !== undefined && !actor && turn?.forms.some(({ type }) => type === "aim"));
  const weighed = $derived(aims ? `square-${square}` : orders && !turn ? actor?.id : undefined);
  let previews = $state.raw<Button[]>([]);
  let [sent, shown] = [0, 0];
  // Each new view may change the odds. Replies can overtake one another, and then the older is dropped.
  $effect(() => {
    if (!weighed || !view) return;
    const count = ++sent;
    const show = (found: Button[]) => count > shown && ([shown, previews] = [count, found]);
    table.fetch<Button[]>(`/previews/${weighed}`).then(show, () => show([]));
  });
  // With a talent chosen, only its areas are listed. Otherwise, those that could be aimed here are.
  const areas = $derived(
    (aims && turn ? previews : [])
      .filter(({ subject }) => subject === String(square))
      .filter(({ label, barred }) => (focus.talent ? label.endsWith(focus.talent) : !barred))
      .map((button) => ({ question: turn!, button })),
  );
  $effect(() => {
    const chosen = areas.find(({ button }) => button.label === focus.talent && !button.barred);
    if (chosen) focus.aimed = chosen.button;
  });
  const actions = $derived.by(() => {
    if (!actor) return [...(focus.talent ? [] : offers(turns, "door", String(square))), ...areas];
    if (!turn) return offers(orders ? [{ ...orders, buttons: previews }] : [], "preview", actor.id);
    return ["urgent", "deed", "rare"].flatMap((group) => offers(turns, group, actor.id));
  });
  const inRange = $derived(!!actor && actions.some(({ button }) => !button.barred));
  const moves: Choice[] = $derived(
    routes.map((route, index) => ({ kind: "route", route, primary: !index && !inRange, toward: actor?.name, go })),
  );
  const rulings = $derived(square === undefined ? undefined : table.questions("rulings")[0]);
  const tools = $derived.by(() => {
    const tools: Choice[] = offered(
      botOrders(table, screen, view).filter(({ button }) => actor && button.subject === actor.id),
    );
    if (turn && square !== undefined && !actor && !routes.length && !focus.talent && actions.length === areas.length)
      tools.push({
        kind: "step",
        label: "Why can't I go there?",
        take: () => table.answer(turn, { type: "move", to: square }),
      });
    if (!rulings) return tools;
    const rank = ({ type }: Form) => (USUAL_FORMS.includes(type) ? USUAL_FORMS.indexOf(type) : USUAL_FORMS.length);
    const forms = rulings.forms
      .toSorted((a, b) => rank(a) - rank(b))
      .filter(
        ({ type, fields }) => type !== "relocate" && fields.some(({ kind }) => kind === (actor ? "actor" : "square")),
      );
    if (forms.length && actor && !actor.fate)
      tools.push({
        kind: "step",
        icon: "move",
        label: focus.carrying ? "Tap where it goes" : "Move it",
        pressed: !!focus.carrying,
        take: () => (focus.carrying = focus.carrying ? undefined : actor.id),
      });
    const preset = actor ? { actor: actor.id } : { square };
    return [...tools, ...forms.map((form): Choice => ({ kind: "form", question: rulings, form, preset }))];
  });
  const choices = $derived.by(() => {
    const chosen = actions.filter(({ button }) => button.label === focus.talent);
    const main = offered([...chosen, ...mainOf(actions).filter((offer) => !chosen.includes(offer))]);
    if (!turn) return rulings && actor ? tools : [...main.slice(0, 3), ...tools];
    return inRange ? [...main.slice(0, 3), ...moves, ...main.slice(3), ...tools] : [...moves, ...main, ...tools];
  });
  const lurking = $derived(
    actor?.unseen
      ? offers(table.questions("orders"), "habit", actor.id).filter(
          ({ button }) => button.answer.about === "react_unseen",
        )
      : [],
  );
  const current = $derived({ actor, actions, moves, tools, choices, lurking });
  return () => current;
}

export type Tapped = ReturnType<ReturnType<typeof watchTapped>>;
