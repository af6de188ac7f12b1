import type { Article } from "../wire";

export const SOURCES = { book: "Book", ruling: "Ruling", house: "House" };

const plain = (text: string) =>
  text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("−", "-").replaceAll("’", "'").toLowerCase();

export function indexed(articles: Article[]) {
  return articles.map((article) => {
    const { name, topic, tagline, flavor, lines, elements, table } = article;
    return {
      article,
      name: plain(name),
      text: plain([name, topic, tagline, flavor, lines, elements, table].flat(2).join(" ")),
    };
  });
}

/** This returns the articles with every word: first by name, then with the words together, and then the rest. */
export function search(index: ReturnType<typeof indexed>, query: string): Article[] {
  const words = plain(query).split(/\s+/).filter(Boolean);
  const phrase = words.join(" ");
  const rank = ({ name, text }: (typeof index)[number]) =>
    [name === phrase, words.every((word) => name.includes(word)), text.includes(phrase), true].indexOf(true);
  return index
    .filter(({ text }) => words.every((word) => text.includes(word)))
    .sort((a, b) => rank(a) - rank(b))
    .map(({ article }) => article);
}
