import type { Connection } from "../../table/connection.svelte";
import type { Tool } from "../../mapTools/tools.svelte";
import { ROW } from "./squares";

export const FOG_TOOLS: Tool[] = [
  { id: "hide", name: "Hide", icon: "fog", hint: "Drag fog over the map." },
  { id: "reveal", name: "Reveal", icon: "sun", hint: "Drag to show the players." },
];
export const WALL_TOOLS: Tool[] = [
  { id: "wall", name: "Thin wall", icon: "brick-wall", hint: "Drag from one corner to another." },
  { id: "door", name: "Door", icon: "wooden-door", hint: "Tap a square beside a wall." },
  { id: "unwall", name: "Take out", icon: "broken-wall", hint: "Tap a door, or drag over both sides of a thin wall." },
];

const POLL_MS = 20;
const PATIENCE_MS = 5000;

/** This returns squares as runs along their rows, each a first square and a length. */
export function runsIn(squares: number[]): [number, number][] {
  const runs: [number, number][] = [];
  for (const square of squares.toSorted((a, b) => a - b)) {
    const last = runs.at(-1);
    if (last && last[0] + last[1] === square && square % ROW) last[1]++;
    else runs.push([square, 1]);
  }
  return runs;
}

/**
 * This returns a function that makes rulings in the order given. Each answer closes its question, so a quick second
 * stroke waits for the next one.
 */
export function inTurn(table: Connection) {
  let sent = Promise.resolve();
  return (kind: string, answer: Record<string, unknown>) => {
    const open = () => table.questions(kind)[0]?.id;
    sent = sent.then(async () => {
      const prompt = open();
      if (!prompt || !(await table.send({ command: "answer", prompt, answer }))) return;
      for (let waited = 0; open() === prompt && waited < PATIENCE_MS; waited += POLL_MS)
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    });
  };
}
