import type { Connection } from "../../table/connection.svelte";
import { isSeated } from "../../table/seats/seats";
import type { MultiverseView, Question } from "../../wire";

const BUSY = "Wait until the step in hand is settled.";

/** The party is at large, but a step that somebody else must settle has taken the place of its questions. */
function interrupted(table: Connection) {
  const screen = table.screen!;
  const { phase } = screen.view as MultiverseView;
  const asked = screen.questions.some(({ blocking, kind }) => blocking || kind === "scene");
  return ["scene", "exploring"].includes(phase) && isSeated(screen) && !asked;
}

/**
 * This gives a person's questions of one kind. During an interruption they stay, with their buttons barred, so that a
 * dialog can too.
 */
export function heldQuestions(table: Connection, kind: string) {
  let latest: Question[] = [];
  const questions = $derived.by(() => {
    const open = table.questions(kind);
    if (open.length || !interrupted(table)) return (latest = open);
    return latest.map((question) => ({
      ...question,
      buttons: question.buttons.map((button) => ({ ...button, barred: BUSY })),
    }));
  });
  return () => questions;
}
