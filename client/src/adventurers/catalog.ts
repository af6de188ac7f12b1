import { call } from "../api";
import { showTermRule } from "../notices.svelte";
import type { Catalog } from "../wire";

/**
 * The catalog holds profiles, Specials and terms. Pages wait for `loadCatalog` before they draw anything that needs
 * them.
 */
export let catalog: Catalog;

export async function loadCatalog(path = "/games/adventurers") {
  catalog = await call(path);
}

export const showRule = (id: string) => showTermRule(catalog.terms[id]);
