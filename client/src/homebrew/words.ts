/** An id has only Latin letters, so a name with none is spelled out as `u` and four hex digits for each character. */
const SPELLED = /^u((?:[0-9a-f]{4})+)(?=_\d+$|$)/;
const MOST_SPELLED = 18;

function spell(name: string) {
  const units = name.normalize("NFKC").trim().toLowerCase().slice(0, MOST_SPELLED).split("");
  return units.length ? `u${units.map((unit) => unit.charCodeAt(0).toString(16).padStart(4, "0")).join("")}` : "new";
}

const unspell = (digits: string) => digits.replace(/.{4}/g, (unit) => String.fromCharCode(parseInt(unit, 16)));

/** This words `goblin_archer` as "Goblin archer". */
export const spoken = (word: unknown) =>
  String(word)
    .replace(SPELLED, (_, digits) => unspell(digits))
    .replace(/[_-]/g, " ")
    .replace(/^./, (first) => first.toUpperCase());

/** This makes an id from a name, one that is not taken yet. */
export function coin(name: string, taken: string[] = []): string {
  const letters = name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}|['’]/gu, "");
  const stem =
    letters
      .match(/[a-z][a-z0-9]*|(?<=[a-z].*)\d+/g)
      ?.join("_")
      .slice(0, 40) ?? spell(name);
  let id = stem;
  for (let number = 2; taken.includes(id); number++) id = `${stem}_${number}`;
  return id;
}
