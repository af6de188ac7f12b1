import type { Screen, WaitView } from "../../wire";

const DAY_MS = 86_400_000;
const midnight = (date: Date) => new Date(date).setHours(0, 0, 0, 0);

/** This says when a deadline falls, in the reader's own time: "18:30", "tomorrow 18:30", "Fri 18:30" or "12 Jan". */
export function when(seconds: number, now = new Date(), locale?: string) {
  const date = new Date(seconds * 1000);
  const days = Math.round((midnight(date) - midnight(now)) / DAY_MS);
  const time = date.toLocaleTimeString(locale, { hour: "numeric", minute: "2-digit" });
  if (days <= 0) return time;
  if (days === 1) return `tomorrow ${time}`;
  if (days < 7) return `${date.toLocaleDateString("en-GB", { weekday: "short" })} ${time}`;
  return date.toLocaleDateString("en-GB", { day: "numeric", month: "short" });
}

/** These are the waits that a reader is told of: a vote comes before the turns, and those before the party's choice. */
export function foremost(waits: WaitView[]) {
  const kind = (["vote", "turn", "party"] as const).find((kind) => waits.some((wait) => wait.kind === kind));
  return waits.filter((wait) => wait.kind === kind);
}

/** This is the reader's own deadline if they have one, or else the earliest. */
export function deadlineOf(waits: WaitView[], me: string) {
  const timed = waits.flatMap(({ person, until }) => (until === null ? [] : [{ person, until }]));
  return (timed.find(({ person }) => person === me) ?? timed.sort((a, b) => a.until - b.until)[0])?.until;
}

/** This says who is awaited and until when, such as "Waiting for you and Bob until tomorrow 18:30". */
export function waitingFor({ waits, people, me }: Pick<Screen, "waits" | "people" | "me">, format = when) {
  const shown = foremost(waits);
  if (!shown.length) return "";
  const awaited = new Set(shown.map(({ person }) => person));
  if (shown[0].kind === "party") return awaited.has(me) ? "" : "Waiting for the party";
  const others = people.filter(({ id }) => id !== me && awaited.has(id)).map(({ name }) => name);
  const names = [...(awaited.has(me) ? ["you"] : []), ...others];
  const brief = names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} more`] : names;
  const until = deadlineOf(shown, me);
  return `Waiting for ${new Intl.ListFormat("en-GB").format(brief)}${until ? ` until ${format(until)}` : ""}`;
}
