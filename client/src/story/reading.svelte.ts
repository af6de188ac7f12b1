import { untrack } from "svelte";
import type { Connection } from "../table/connection.svelte";
import { isSeated } from "../table/seats/seats";
import type { Line } from "../wire";

const MS_A_CHARACTER = 70;

export type Reading = ReturnType<typeof followStory>;

/**
 * The automatic referee's story takes the place of the game's stage and question while the party has a choice to make
 * in it, or while this person has lines of it to read. `telling` says when that is.
 */
export function followStory(table: Connection) {
  const scene: Line[] = $derived(table.screen?.view.saga?.scene ?? []);
  let read = $state(-1);
  const unread = $derived(table.lines.filter(({ aloud, n }) => aloud && n > read && n >= table.firstNew));
  const before = $derived(unread.filter(({ text }) => !scene.some((line) => line.text === text)));
  const asked = $derived(table.questions("storylet"));
  const putAway = () => (read = table.lines.at(-1)?.n ?? read);

  // Once a choice is made, by whomever, what led up to it has been read.
  const opening = $derived(scene[0]?.text);
  $effect.pre(() => {
    const last = opening && untrack(() => table.lines.findLast(({ aloud }) => aloud)?.n);
    if (last) return () => (read = Math.max(read, last));
  });

  // Nobody is there to turn the page on a shared screen.
  const readingTime = $derived(
    isSeated(table.screen!) || scene.length
      ? 0
      : MS_A_CHARACTER * unread.reduce((sum, { text }) => sum + text.length, 0),
  );
  $effect(() => {
    const timer = readingTime && setTimeout(putAway, readingTime);
    return () => clearTimeout(timer);
  });

  return {
    putAway,
    get telling() {
      return !!(scene.length || unread.length);
    },
    get scene() {
      return scene;
    },
    get before() {
      return before;
    },
    get question() {
      return asked.find(({ blocking }) => blocking) ?? asked[0];
    },
  };
}
