import { prefer, preferences } from "../preferences.svelte";
import type { SoundName } from "./synth";

/** A sound is not played again this soon, however fast the bots are. */
const GAP_MS = 260;
const STARTING_MS = 3000;
const lastPlayed = new Map<SoundName, number>();
let audio: AudioContext | undefined;
let resumed: Promise<void> | undefined;
let synthesizer: Promise<((name: SoundName, delay: number) => void) | undefined> | undefined;

/** Call this on a tap or a key. Until then there is no sound, and none of its code is loaded. */
export function wakeSound() {
  if (!preferences.sound || !window.AudioContext) return;
  const context = (audio ??= new AudioContext());
  resumed = context.resume().catch(() => {});
  synthesizer ??= import("./synth").then(
    (module) => module.synthesizer(context),
    () => undefined,
  );
}

export async function playSound(name: SoundName, delay = 0) {
  const now = performance.now();
  if (!preferences.sound || !synthesizer || now - (lastPlayed.get(name) ?? -GAP_MS) < GAP_MS) return;
  lastPlayed.set(name, now);
  const play = await synthesizer;
  // A suspended context would save its sounds up and play them all at once, so it is given only a moment to start.
  await Promise.race([resumed, new Promise((resolve) => setTimeout(resolve, STARTING_MS))]);
  if (audio?.state === "running") play?.(name, delay);
}

export function flipSound() {
  prefer({ sound: !preferences.sound });
  wakeSound();
  playSound("dice");
}
