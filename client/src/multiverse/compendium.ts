import { call } from "../api";
import { showTermRule } from "../notices.svelte";
import type { Compendium } from "../wire";

/**
 * The compendium holds Heroes, encounters, rules blocks and terms. Pages wait for `loadCompendium` before they need
 * them.
 */
export let compendium: Compendium;

export async function loadCompendium(path = "/games/multiverse") {
  compendium = await call(path);
}

export const showTerm = (id: string) => showTermRule(compendium.glossary[id]);
