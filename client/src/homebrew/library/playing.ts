import { call } from "../../api";
import { GAMES } from "../../games";
import { hostKey, myName } from "../../keys";
import type { Summary } from "../../wire";
import { trying } from "./library";

/** Say whether a table can open on an entry of this kind. */
export const isPlayable = (game: string, kind: string) => kind in (GAMES[game].homebrew?.playable ?? {});

/** This goes to a new table, where a ready party has just set out. It has the entry of this `pack`, and of no other. */
export async function play(game: string, kind: string, id: string, pack: string) {
  const how = { game, pack, name: myName() || "Host", ...GAMES[game].homebrew!.playable![kind](id) };
  const table = await trying(() => call<Summary>("/tables", hostKey(), how));
  if (table) location.href = `/t/${table.id}`;
}
