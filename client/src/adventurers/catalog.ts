import { call } from "../api";
import { notices } from "../notices.svelte";
import type { Catalog } from "../wire";

/** Profiles, Specials and terms. Pages wait for `loadCatalog` before they draw anything that needs them. */
export let catalog: Catalog;

export async function loadCatalog(path = "/games/adventurers") {
  catalog = await call(path);
}

export function showRule(id: string) {
  const term = catalog.terms[id];
  notices.rule = { ...term, name: term.name + (term.source === "house" ? " (house rule)" : "") };
}
