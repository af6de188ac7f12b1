import type { Line, Span } from "../../wire";

const INLINE = /^(|a|card|code|em|s|strong)$/;

const flatten = (spans: Span[]): string =>
  spans
    .map(({ tag = "", text = "", children = [] }) => text + flatten(children) + (INLINE.test(tag) ? "" : " "))
    .join("");

/** This gives a line's words without their Markdown, for a summary or a screen reader. */
export const wordsOf = ({ text, spans }: Line) => (spans ? flatten(spans).trim() : text);
