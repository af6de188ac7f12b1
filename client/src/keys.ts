/** This module holds the keys that this browser holds: the host's, and one for each table that it has joined. */

const HOST = "delve.host";
const SEAT = "delve.seat.";

const inLink = (kind: string) => new URLSearchParams(location.hash.slice(1)).get(kind) ?? "";

/** It stays in the address until it is used, so that the page can be passed to another browser. */
export const invitation = () => inLink("join");

/**
 * This says whether an old link, as from a chat, would put a revoked key in the place of the one that this browser has.
 */
async function outdated(key: string, kept: string | null, opens: string): Promise<boolean> {
  if (!kept || kept === key) return false;
  const reply = await fetch(`/api${opens}`, { headers: { authorization: `Bearer ${key}` } }).catch(() => undefined);
  return reply?.status === 401 || reply?.status === 403;
}

/** Move a key from the link into storage, and out of the address bar. It returns true if the link held a secret. */
export async function adoptLink(): Promise<boolean> {
  const [host, seat, table] = [inLink("host"), inLink("seat"), location.pathname.split("/")[2]];
  if (host) {
    if (!(await outdated(host, hostKey(), "/tables"))) keepHostKey(host);
  } else if (seat) {
    // The host who tries a friend's link is that friend in this tab only.
    const storage = hostKey() ? sessionStorage : localStorage;
    if (!(await outdated(seat, seatKey(table), `/tables/${table}`))) storage.setItem(SEAT + table, seat);
  } else return !!invitation();
  hideSecret();
  return true;
}

export const hideSecret = () => history.replaceState(null, "", location.pathname);

export const hostKey = () => localStorage.getItem(HOST) ?? "";
export const keepHostKey = (key: string) => localStorage.setItem(HOST, key);
export const seatKey = (table: string) => sessionStorage.getItem(SEAT + table) ?? localStorage.getItem(SEAT + table);
export const keyFor = (table: string) => seatKey(table) ?? hostKey();
export const keepKey = (table: string, key: string) => localStorage.setItem(SEAT + table, key);

/** Drop a seat key that the table has turned down, if this browser has another to try. */
export function forgetKey(table: string, key: string): boolean {
  for (const storage of hostKey() ? [sessionStorage, localStorage] : [])
    if (storage.getItem(SEAT + table) === key) storage.removeItem(SEAT + table);
  return ![key, ""].includes(keyFor(table));
}

export const joinedTables = () =>
  Object.keys(localStorage)
    .filter((name) => name.startsWith(SEAT))
    .map((name) => name.slice(SEAT.length));

export const myName = () => localStorage.getItem("delve.name") ?? "";
export const keepName = (name: string) => localStorage.setItem("delve.name", name);
