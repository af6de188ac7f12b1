import type { Badge } from "./wire";

/** This holds what lies over the page: a passing message, and the rule for a term that was tapped. */
export const notices = $state({ message: "", rule: null as Badge | null });

let timer = 0;

export function warn(message: string) {
  notices.message = message;
  clearTimeout(timer);
  timer = window.setTimeout(() => (notices.message = ""), 5000);
}

type Term = { name: string; icon: string; text: string; source: string; house_part?: string };

/** This opens a term's rule, and says how much of it is not the book's. */
export function showTermRule(term?: Term) {
  if (!term) return;
  const ours = term.source === "book" && term.house_part ? ` House rule: ${term.house_part}` : "";
  notices.rule = {
    ...term,
    name: term.name + (term.source === "house" ? " (house rule)" : ""),
    text: term.text + ours,
  };
}
