/** This holds what this browser has been told, and how it likes to be told. */

const KEY = "delve.preferences";
type Preferences = { hints: boolean; notes: boolean; sound: boolean; taught: string[]; drawers: string[] };

const saved = JSON.parse(localStorage.getItem(KEY) ?? "{}");

export const preferences: Preferences = $state({
  hints: true,
  notes: false,
  // Whoever turned off the chime, when that was the only sound, wants quiet.
  sound: saved.chime ?? true,
  taught: [],
  drawers: [],
  ...saved,
});

export function prefer(changes: Partial<Preferences>) {
  localStorage.setItem(KEY, JSON.stringify(Object.assign(preferences, changes)));
}
