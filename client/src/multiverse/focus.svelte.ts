import { createContext } from "svelte";
import type { Button, Question } from "../wire";

/** This brush takes out thin walls. Any other is the sign of a terrain. */
export const ERASER = "erase_walls";

/** The focus is what this browser is looking at. None of it is sent anywhere. */
export class Focus {
  square = $state<number>();
  actor = $state<string>();
  /** This button's range and area are drawn. */
  aimed = $state.raw<Button>();
  /** The suggested button's area is drawn without being asked for. */
  likely = $state.raw<Button>();
  /** This is the label of the talent that is looking for a target. */
  talent = $state<string>();
  sheet = $state<string>();
  rule = $state.raw<{ id: string; breakdown?: string[] }>();
  /** The Delve Master is painting this terrain, or putting this creature down elsewhere. */
  brush = $state<string>();
  carrying = $state<string>();

  get drawn() {
    const inView =
      this.square === undefined ? !this.talent : (this.actor ?? String(this.square)) === this.likely?.subject;
    return this.aimed ?? (inView && this.likely?.area ? this.likely : undefined);
  }

  pick(square?: number, actor?: string) {
    [this.square, this.actor, this.aimed] = [square, actor, undefined];
    if (!actor) this.talent = undefined;
  }

  /** Pick a square for the chosen talent's area. */
  aim(square: number) {
    [this.square, this.actor, this.aimed] = [square, undefined, undefined];
  }
}

/** This says whether the talent with this label can be aimed at a square. */
export function isAimable(turn: Question | undefined, label?: string) {
  const rule = label && turn?.buttons.find((button) => button.label === label)?.rule;
  const choices = turn?.forms.find(({ type }) => type === "aim")?.fields[0].choices;
  return !!choices?.some(({ value }) => value === rule);
}

export const [useFocus, provideFocus] = createContext<Focus>();
