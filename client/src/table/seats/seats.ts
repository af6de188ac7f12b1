import type { Screen } from "../../wire";

export const chairOf = (screen: Screen, role: string) => screen.chairs.find((chair) => chair.id === role);
export const isSeated = (screen: Screen) => screen.chairs.some((chair) => chair.person === screen.me);
export const isReferee = (screen: Screen) => chairOf(screen, "referee")?.person === screen.me;
export const runsTable = (screen: Screen) => screen.host || isReferee(screen);

/** Who plays a role, as its card says it. */
export function playerOf(screen: Screen, role: string) {
  const chair = chairOf(screen, role);
  const person = chair?.automatic ? undefined : screen.people.find(({ id }) => id === chair?.person);
  return !person ? "bot" : person.id === screen.me ? "you" : person.name;
}
