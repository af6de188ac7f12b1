import { untrack } from "svelte";
import type { Connection } from "../table/connection.svelte";
import type { Cue as Line } from "../wire";

export type Cue = Line & { n: number };

const SHOWN_MS = 4000;

/** This holds the latest action and its rolls for a few seconds. Old and resent lines are left out. */
export function watchCues(table: Connection) {
  let current = $state.raw<Cue[]>([]);
  let last = table.lines.at(-1);
  $effect(() => {
    const lines: Cue[] = table.lines;
    const from = last ? lines.indexOf(last) + 1 : 0;
    const fresh = lines.slice(from).filter(({ by, at }) => by || at);
    last = lines.at(-1);
    if (!from) current = [];
    else if (fresh.length) {
      const all = [...untrack(() => current), ...fresh];
      current = all.slice(
        Math.max(
          0,
          all.findLastIndex(({ die }) => !die),
        ),
      );
    }
  });
  $effect(() => {
    if (!current.length) return;
    const timer = setTimeout(() => (current = []), SHOWN_MS);
    return () => clearTimeout(timer);
  });
  return {
    get current() {
      return current;
    },
  };
}
