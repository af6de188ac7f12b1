import type { Badge } from "./wire";

/** What lies over the page: a passing message, and the rule for a term that was tapped. */
export const notices = $state({ message: "", rule: null as Badge | null });

let timer = 0;

export function warn(message: string) {
  notices.message = message;
  clearTimeout(timer);
  timer = window.setTimeout(() => (notices.message = ""), 5000);
}
