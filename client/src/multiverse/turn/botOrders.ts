import { offers, type Connection, type Offer } from "../../table/connection.svelte";
import { seatOf } from "../../table/seats/seats";
import type { MultiverseView, Screen } from "../../wire";

/** This lists the orders that this person can give, or none if no bot plays in the party. */
export function botOrders(table: Connection, screen: Screen, view: MultiverseView): Offer[] {
  const isBot = (role: string) => seatOf(screen, role)?.automatic || !seatOf(screen, role)?.person;
  const party = view.actors.filter(({ role, fate }) => role !== "creatures" && !fate);
  const speaker = party
    .toSorted((a, b) => Number(b.hero) - Number(a.hero))
    .find(({ role }) => seatOf(screen, role)?.person === screen.me && !isBot(role));
  if (!speaker || !party.some(({ role }) => isBot(role))) return [];
  return offers(table.questions("orders"), "bot_order").filter(({ question }) => question.role === speaker.role);
}
