import type { ContestView } from "../../wire";

/** These are ways to put each appeal or tack. They change no roll. */
const LINES: Record<string, string[]> = {
  gain: ["There is profit in it.", "We can make it pay.", "Name your share."],
  safety: ["Nobody need be hurt.", "We can keep you safe.", "Walk away whole."],
  pride: ["This is beneath you.", "Who else could do it?", "They will speak of you."],
  mercy: ["Please. We beg you.", "Have a heart.", "We have nobody else."],
  read: ["What do you want?", "What troubles you?", "Go on. We are listening."],
  reason: ["Think it through.", "Look at the facts.", "You know it makes sense."],
};

/** This gives words for an appeal or a tack. They vary from one exchange to the next. */
export function lineFor(tack: string, { points, lapses }: Pick<ContestView, "points" | "lapses">): string | undefined {
  return LINES[tack]?.[(points + lapses) % LINES[tack].length];
}

type Standing = Pick<ContestView, "points" | "resolve" | "lapses" | "patience" | "demanding">;

/** This says how the other side seems, from how far they are won over and how much patience they have left. */
export function moodOf({ points, resolve, lapses, patience, demanding }: Standing) {
  if (demanding) return { words: "Ready to deal, at a price", tone: "good" };
  const nearlyWon = points > 0 && resolve - points === 1;
  if (patience - lapses === 1)
    return { words: nearlyWon ? "Torn, and short of patience" : "At the end of their patience", tone: "bad" };
  if (nearlyWon) return { words: "Nearly won over", tone: "good" };
  if (points > lapses) return { words: "Warming to you", tone: "good" };
  return lapses ? { words: points ? "Wavering" : "Growing restless", tone: "bad" } : { words: "Wary", tone: "gold" };
}
