import type { Ping, Screen } from "../wire";

/** Each is light enough to be read inside a dark outline, on parchment or on any picture. */
const COLORS = ["#ffc53d", "#6ec8ff", "#ff8f7a", "#8fe388", "#f6a6ff", "#7fe9dc", "#ffffff", "#ffab5e"];

export const colorOf = (screen: Screen, person: string) =>
  COLORS.at(screen.people.findIndex(({ id }) => id === person) % COLORS.length)!;

export const nameOf = (screen: Screen, person: string) =>
  screen.people.find(({ id }) => id === person)?.name ?? "Somebody";

export const pingInWords = (screen: Screen, { person, place, look }: Ping) =>
  `${nameOf(screen, person)} ${look ? "brings everybody's view to" : "points at"} ${place}.`;
