import type { Line } from "../../wire";

/** This many lines together mark a place in the log, since one "ok" is much like another. */
const RUN = 3;

export const fromOthers = <T extends Line>(lines: T[], me: string) =>
  lines.filter(({ person }) => person && person !== me);

/**
 * This names the place after the first `count` lines by what they say. Lines carry no serial number, whose gaps would
 * betray other people's whispers.
 */
export function bookmark(lines: Line[], count = lines.length): number {
  const run = JSON.stringify(lines.slice(Math.max(0, count - RUN), count).map(({ person, text }) => [person, text]));
  return [...run].reduce((hash, sign) => (Math.imul(hash, 31) + sign.codePointAt(0)!) | 0, 0);
}

/** This counts the lines up to a bookmark. If it is not among them, none has been read. */
export function countRead(lines: Line[], mark: number): number {
  let count = lines.length;
  while (count && bookmark(lines, count) !== mark) count--;
  return count;
}
