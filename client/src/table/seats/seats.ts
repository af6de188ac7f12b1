import type { Screen } from "../../wire";

export const seatOf = (screen: Screen, role: string) => screen.chairs.find((seat) => seat.id === role);
export const isSeated = (screen: Screen) => screen.chairs.some((seat) => seat.person === screen.me);
export const isReferee = (screen: Screen) => seatOf(screen, "referee")?.person === screen.me;
export const runsTable = (screen: Screen) => screen.host || isReferee(screen);

/** This says who plays a role, as its card says it. */
export function playerOf(screen: Screen, role: string) {
  const seat = seatOf(screen, role);
  const person = seat?.automatic ? undefined : screen.people.find(({ id }) => id === seat?.person);
  return !person ? "bot" : person.id === screen.me ? "you" : person.name;
}
