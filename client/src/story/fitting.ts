/**
 * This says how many of a question's answers a bar shows, after it has been squeezed so many times. The lesser answers
 * go first, then the notes, and only then any of the first `least`. The `last` fit cannot be squeezed any more.
 */
export function fitted(total: number, least: number, most: number, squeeze: number) {
  const kept = Math.min(total, least);
  const spare = Math.max(0, Math.min(total, most) - kept);
  if (squeeze <= spare) return { count: kept + spare - squeeze, brief: false, last: !total };
  const count = Math.max(1, kept + spare + 1 - squeeze);
  return { count, brief: true, last: count === 1 };
}

/** This puts the suggested answer first and the barred ones last, and otherwise keeps their order. */
export function likelyFirst<T extends { button: { suggested?: boolean; barred?: string } }>(offers: T[]): T[] {
  const rank = ({ button }: T) => (button.suggested ? 0 : button.barred ? 2 : 1);
  return offers.toSorted((a, b) => rank(a) - rank(b));
}
