/** This holds what this browser has been told, and how it likes to be told. */

const KEY = "delve.preferences";
type Preferences = { hints: boolean; notes: boolean; chime: boolean; taught: string[]; drawers: string[] };

export const preferences: Preferences = $state({
  hints: true,
  notes: false,
  chime: true,
  taught: [],
  drawers: [],
  ...JSON.parse(localStorage.getItem(KEY) ?? "{}"),
});

export function prefer(changes: Partial<Preferences>) {
  localStorage.setItem(KEY, JSON.stringify(Object.assign(preferences, changes)));
}
