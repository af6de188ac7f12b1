import { explain, Refused, request } from "../api";
import { download, localPaper } from "../download";
import { hostKey, joinedTables, keyFor } from "../keys";
import { warn } from "../notices.svelte";
import type { RosterEntry } from "../wire";

/** This is a Hero's wire form, in any game. Only the server knows the rest of it. */
export type AnyHero = Record<string, unknown> & { name: string; icon: string };

export const tableHere = location.pathname.match(/^\/t\/([\w-]+)/)?.[1] ?? "";

/** This id tells a guest's roster from the others', whichever table they sit at. */
function rosterSecret() {
  const secret = localStorage.getItem("delve.roster") ?? crypto.getRandomValues(new Uint32Array(6)).join("-");
  localStorage.setItem("delve.roster", secret);
  return secret;
}

let standingKey: Promise<string> | undefined;

/** Away from a table, any key that still opens one will do. */
async function findKey() {
  if (tableHere || hostKey()) return keyFor(tableHere);
  for (const table of joinedTables()) {
    try {
      await request(`/tables/${table}/catalog`, keyFor(table));
      return keyFor(table);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
    }
  }
  return "";
}

/** This makes a request about the rules in use here: this table's, or else a new table's. */
export async function ask(path: string, body?: object, method?: string, query: Record<string, string> = {}) {
  const key = await (standingKey ??= findKey()).catch((error) => {
    standingKey = undefined;
    throw error;
  });
  const search = new URLSearchParams(tableHere ? { ...query, table: tableHere } : query);
  return request(`${path}?${search}`, key, body, method, { "x-roster": rosterSecret() });
}

export const fetched = async <T>(path: string, body?: object): Promise<T> => (await ask(path, body)).json();

/** This returns true if it went well. If not, the player is told why. */
export async function attempt(work: () => Promise<unknown>) {
  try {
    await work();
    return true;
  } catch (error) {
    warn(explain(error));
    return false;
  }
}

/**
 * This keeps a Hero in the roster, as a new one or `over` an old one. If that has changed or gone since, both are kept.
 * Without a `picture`, the old one's stays.
 */
export async function keep(game: string, hero: AnyHero, over?: RosterEntry, picture?: string) {
  const path = `/heroes/${game}/roster`;
  let kept: "added" | "updated" | "beside" | undefined;
  const add = async () => (await fetched<{ id: string }>(path, hero)).id;
  await attempt(async () => {
    let id = over?.id;
    try {
      if (over) await ask(`${path}/${over.id}`, hero, "PUT", { edition: over.edition });
      else id = await add();
      kept = over ? "updated" : "added";
    } catch (error) {
      if (!over || !(error instanceof Refused)) throw error;
      id = await add();
      kept = "beside";
      warn(
        `${over.hero.name} was changed somewhere else meanwhile, so this version is kept as a new one in your roster.`,
      );
    }
    if (picture) await ask(`${path}/${id}/picture`, { picture }, "PUT");
  });
  return kept;
}

export function save(game: string, hero: AnyHero, as: "file" | "sheet", picture = "") {
  return attempt(async () => {
    const response = await ask(
      `/heroes/${game}/${as}`,
      hero,
      "POST",
      as === "sheet" ? { paper: localPaper(), picture } : {},
    );
    download(`${hero.name}.${as === "sheet" ? "pdf" : "toml"}`, await response.blob());
  });
}
