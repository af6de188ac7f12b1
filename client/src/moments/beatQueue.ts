import type { Beat } from "../wire";

/** Each kind of beat has a rank, which decides what is dropped in a rush, and lasts this many milliseconds. */
export const BEATS: Record<Beat["kind"], { rank: number; ms: number }> = {
  crit: { rank: 0, ms: 900 },
  treasure: { rank: 1, ms: 1300 },
  fall: { rank: 2, ms: 1200 },
  level: { rank: 3, ms: 1500 },
  triumph: { rank: 4, ms: 1300 },
  boss: { rank: 5, ms: 1900 },
  death: { rank: 6, ms: 1800 },
  retreat: { rank: 7, ms: 1500 },
  defeat: { rank: 7, ms: 1800 },
  victory: { rank: 7, ms: 1700 },
};
const MOST_WAITING = 2;
const MOST_NAMED = 3;

export type Waiting = Beat & { subjects: string[] };

/** This adds a beat to those that wait. Beats of one kind become one, and only the weightiest two are kept. */
export function enqueue(waiting: Waiting[], beat: Beat): Waiting[] {
  const alike = waiting.find(({ kind }) => kind === beat.kind);
  const subjects = [...new Set([...(alike?.subjects ?? []), beat.subject])].filter(Boolean);
  const all = alike
    ? waiting.map((other) => (other === alike ? { ...alike, subjects } : other))
    : [...waiting, { ...beat, subjects }];
  const kept = all.toSorted((a, b) => BEATS[b.kind].rank - BEATS[a.kind].rank).slice(0, MOST_WAITING);
  return all.filter((other) => kept.includes(other));
}

export function caption({ subjects }: Waiting): string {
  const more = subjects.length - MOST_NAMED;
  return subjects.slice(0, MOST_NAMED).join(" · ") + (more > 0 ? ` · ${more} more` : "");
}
