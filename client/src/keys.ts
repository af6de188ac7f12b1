/** The keys that this browser holds: the host's, and one for each table that it has joined. */

const HOST = "delve.host";
const SEAT = "delve.seat.";

const inLink = (kind: string) => new URLSearchParams(location.hash.slice(1)).get(kind) ?? "";

/** It stays in the address until it is used, so that the page can be passed to another browser. */
export const invitation = () => inLink("join");

/** Move a key from the link into storage, and out of the address bar. True if the link held a secret. */
export function adoptLink(): boolean {
  const [host, seat] = [inLink("host"), inLink("seat")];
  if (host) keepHostKey(host);
  // The host who tries a friend's link is that friend in this tab only.
  else if (seat) (hostKey() ? sessionStorage : localStorage).setItem(SEAT + location.pathname.split("/")[2], seat);
  else return !!invitation();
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
