/** `goblin_archer` as "Goblin archer". */
export const spoken = (word: unknown) =>
  String(word)
    .replace(/[_-]/g, " ")
    .replace(/^./, (first) => first.toUpperCase());

/** An id for something of this name, that is not taken yet. */
export function coin(name: string, taken: string[] = []): string {
  const letters = name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}|['’]/gu, "");
  const stem = (letters.match(/[a-z][a-z0-9]*|(?<=[a-z].*)\d+/g) ?? ["new"]).join("_").slice(0, 40);
  let id = stem;
  for (let number = 2; taken.includes(id); number++) id = `${stem}_${number}`;
  return id;
}
