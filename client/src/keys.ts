/** The keys that this browser holds: the host's, and one for each table that it has joined. */

const HOST = "delve.host";
const SEAT = "delve.seat.";

/** Move a key from the host's link into storage, and out of the address bar. */
export function adoptHostKey(): boolean {
  const key = new URLSearchParams(location.hash.slice(1)).get("host");
  if (!key) return false;
  localStorage.setItem(HOST, key);
  history.replaceState(null, "", location.pathname);
  return true;
}

export const hostKey = () => localStorage.getItem(HOST) ?? "";
export const keyFor = (table: string) => localStorage.getItem(SEAT + table) ?? hostKey();
export const keepKey = (table: string, key: string) => localStorage.setItem(SEAT + table, key);
export const joinedTables = () =>
  Object.keys(localStorage)
    .filter((name) => name.startsWith(SEAT))
    .map((name) => name.slice(SEAT.length));

export const myName = () => localStorage.getItem("delve.name") ?? "";
export const keepName = (name: string) => localStorage.setItem("delve.name", name);
