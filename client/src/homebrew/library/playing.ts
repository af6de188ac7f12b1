import { call } from "../../api";
import { GAMES } from "../../games";
import { hostKey, myName } from "../../keys";
import type { Summary } from "../../wire";
import { trying } from "./library";

const startsOf = (game: string, referee: boolean) => GAMES[game].homebrew?.[referee ? "runnable" : "playable"] ?? {};

/** Say whether a table can open on an entry of this kind, with the host as a player or as the `referee`. */
export const isPlayable = (game: string, kind: string, referee: boolean) => kind in startsOf(game, referee);

/** This goes to a new table, where a ready party has just set out. It has the entry of this `pack`, and of no other. */
export async function play(game: string, kind: string, id: string, pack: string, referee: boolean) {
  const how = { game, pack, name: myName() || "Host", referee, quick: startsOf(game, referee)[kind](id) };
  const table = await trying(() => call<Summary>("/tables", hostKey(), how));
  if (table) location.href = `/t/${table.id}`;
}
