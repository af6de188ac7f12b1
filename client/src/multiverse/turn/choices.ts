import { offers, type Offer } from "../../table/connection.svelte";
import type { Button, Form, Question } from "../../wire";
import type { Route } from "../map/squares";

/** A bar this many pixels wide has its tiles in one row. */
export const WIDE = 700;

/** A choice is anything that the question bar can show as a tile. */
export type Choice =
  /** With `targetOnly`, the bar's heading has already named the talent. */
  | { kind: "offer"; offer: Offer; target?: string; targetOnly?: boolean }
  | { kind: "route"; route: Route; primary: boolean; toward?: string; go: (route: Route) => void }
  | { kind: "form"; question: Question; form: Form; preset?: object }
  | { kind: "step"; label: string; icon?: string; pressed?: boolean; take: () => void };

export const offered = (offers: Offer[], target?: (offer: Offer) => string | undefined): Choice[] =>
  offers.map((offer) => ({ kind: "offer", offer, target: target?.(offer) }));

export const sameAnswer = (a?: Button, b?: Button) => JSON.stringify(a?.answer) === JSON.stringify(b?.answer);

export function keyOf(choice: Choice): string {
  if (choice.kind === "offer") return choice.offer.question.role + JSON.stringify(choice.offer.button.answer);
  if (choice.kind === "route") return choice.route.gait;
  return choice.kind === "form" ? choice.form.type : (choice.icon ?? choice.label);
}

export const isSeldom = ({ button }: Offer) => button.group === "rare" && !button.suggested;
export const isBarred = ({ button }: Offer) => !!button.barred && button.group !== "preview";

/** This keeps the answers that belong on the bar, the suggested one first. The barred stand in only if there are no others. */
export function mainOf(offers: Offer[]): Offer[] {
  const usual = offers.filter((offer) => !isSeldom(offer));
  const open = usual.filter((offer) => !isBarred(offer));
  return (open.length ? open : usual).toSorted((a, b) => Number(!!b.button.suggested) - Number(!!a.button.suggested));
}

/** This says in a few words what matters most about an answer: why it is barred, or else its chance, price and dangers. */
export function gistOf({ barred, odds = [], note = "", cost = "", area, group }: Button): string {
  const percent = (name: string) => odds.find(({ label }) => label === name)?.percent ?? 0;
  const attack = odds.some(({ label }) => label === "Hit");
  const chance = odds.some(({ label }) => label === "Crit")
    ? `${percent("Crit") + percent("Hit") + percent("Success")}% ${attack ? "to hit" : "to succeed"}`
    : "";
  const drop = percent("Drop") && !area ? `${percent("Drop")}% to drop` : "";
  if (barred) return [chance, group === "preview" && drop, barred].filter(Boolean).join(" · ");
  const prices = cost.split(", ").filter((part) => !/action|^Free$/.test(part));
  if (!chance) return [...prices, note].filter(Boolean).join(" · ");
  const sentences = note.replace(/\.$/, "").split(". ");
  const cautions = sentences.filter((sentence) => /^(Risky|Gone until)/.test(sentence));
  const caught = area ? sentences.filter((sentence) => sentence.startsWith("Catches")) : [];
  return [chance, ...cautions, ...prices, ...caught, drop].filter(Boolean).join(" · ");
}

/** This lists a turn's talents, each once. A `spent` one cannot be used on anybody just now. */
export function talentsOf(turn: Question, iconOf: (talent: string) => string | undefined = () => undefined) {
  const uses = offers([turn], "deed").map(({ button }) => button);
  const talents = [...new Map(uses.map((use) => [use.label, use])).values()];
  return talents.map(({ label, icon, rule = "" }) => {
    // A Strike that can be made with several weapons goes by each weapon's name.
    const byWeapon = rule === "strike" && talents.some((other) => other.rule === rule && other.label !== label);
    const [talent, weapon = talent] = label.split(": ");
    const spent = uses.every((use) => use.label !== label || use.barred);
    return { label, spent, icon: rule === "strike" ? icon : (iconOf(rule) ?? icon), name: byWeapon ? weapon : talent };
  });
}

export const actionsIn = (cost = "") => Number(/(\d+) action/.exec(cost)?.[1] ?? 0);
