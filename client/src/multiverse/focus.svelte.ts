import { createContext } from "svelte";
import type { Button } from "../wire";

/** The brush that takes out thin walls. Any other is the sign of a terrain. */
export const ERASER = "erase_walls";

/** What this browser is looking at. None of it is sent anywhere. */
export class Focus {
  square = $state<number>();
  actor = $state<string>();
  /** The deed whose range and area are drawn. */
  deed = $state.raw<Button>();
  /** The suggested deed, whose area is drawn without being asked for. */
  likely = $state.raw<Button>();
  /** The label of the talent that is looking for a target. */
  talent = $state<string>();
  sheet = $state<string>();
  rule = $state.raw<{ id: string; breakdown?: string[] }>();
  /** For the Delve Master: the terrain being painted, and the creature being put down elsewhere. */
  brush = $state<string>();
  carrying = $state<string>();

  get drawn() {
    const inView = this.square === undefined ? !this.talent : this.actor === this.likely?.subject;
    return this.deed ?? (inView && this.likely?.area ? this.likely : undefined);
  }

  pick(square?: number, actor?: string) {
    [this.square, this.actor, this.deed] = [square, actor, undefined];
    if (!actor) this.talent = undefined;
  }
}

export const [useFocus, provideFocus] = createContext<Focus>();
