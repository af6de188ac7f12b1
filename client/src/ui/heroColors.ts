/** Each is deep enough to carry a cream emblem, and none is the red of the foes. */
const COLORS = ["#2563a8", "#2e7540", "#7d48ab", "#96600a", "#0d747c", "#ab3a7c", "#5d6b1c", "#55607a"];
const ALLY = "#6f6352";

/** This is the color of an emblem or a word that lies on a Hero's color. */
export const ON_HERO = "#fff8ea";

/** This gives the color of a player's seat, by its numbered role. Any other role, as of an ally, has a plain one. */
export function heroColor(role: string): string {
  const seat = /\d+$/.exec(role);
  return seat ? COLORS.at((Number(seat[0]) - 1) % COLORS.length)! : ALLY;
}
