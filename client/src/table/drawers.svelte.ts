import { getContext, setContext } from "svelte";
import { MediaQuery } from "svelte/reactivity";
import { prefer, preferences } from "../preferences.svelte";

export const DRAWER_ICONS = { Party: "three-friends", Story: "scroll-unfurled", Tools: "gavel" };
export type DrawerName = keyof typeof DRAWER_ICONS;

/**
 * This knows which drawers are open. On a wide screen any of them stand beside the stage, and the browser remembers
 * which. On a narrow one, one at a time lies over the stage, until it is closed or the page is left.
 */
export class Drawers {
  #wide = new MediaQuery("min-width: 901px");
  #over = $state<DrawerName>();

  get wide() {
    return this.#wide.current;
  }

  /** This is the drawer that hides the stage, if one does. */
  get covering() {
    return this.wide ? undefined : this.#over;
  }

  /** Tools do not count, since they stay on record as open for somebody who is no longer the referee. */
  get anyOpen() {
    return this.wide ? preferences.drawers.some((name) => name !== "Tools") : !!this.#over;
  }

  isOpen(name: DrawerName) {
    return this.wide ? preferences.drawers.includes(name) : this.#over === name;
  }

  set(name: DrawerName, open: boolean) {
    if (this.wide)
      prefer({ drawers: [...preferences.drawers.filter((other) => other !== name), ...(open ? [name] : [])] });
    else if (open || this.#over === name) this.#over = open ? name : undefined;
  }

  /** This closes a drawer that hides the stage, as when a tool has been picked up to use on the map. */
  showStage() {
    this.#over = undefined;
  }
}

const DRAWERS = Symbol();
export const provideDrawers = () => setContext(DRAWERS, new Drawers());
export const useDrawers = (): Drawers => getContext(DRAWERS);
