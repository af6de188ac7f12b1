const MOVES = '[aria-label="Your move"], .lobby';
const LIKELY = ".primary, .suggested";

const likelyStep = () => document.querySelector(MOVES)?.querySelector<HTMLElement>(LIKELY);

/** Have focus wait on something that is not a control, for want of a better place. */
function rest(on: HTMLElement) {
  if (!on.hasAttribute("tabindex")) {
    on.tabIndex = -1;
    on.addEventListener("blur", () => document.activeElement !== on && on.removeAttribute("tabindex"), { once: true });
  }
  on.focus({ preventScroll: true });
}

/** This moves focus only for those who use the keys, so that nothing scrolls from under a finger. */
function bringIntoView(step?: HTMLElement | null) {
  if (step?.matches(":focus-visible")) step.scrollIntoView({ block: "nearest" });
}

/** Scroll news to the top of its panel, but never so far that a keyboard user loses sight of their button. */
export function showNews(news?: HTMLElement) {
  news?.scrollIntoView({ block: "start" });
  bringIntoView(document.querySelector<HTMLElement>(`:is(${MOVES}) button:focus`));
}

/** Focus the likely step, or the place where it will be. It returns false if this screen has no such place. */
export function focusMoves(): boolean {
  const moves = document.querySelector<HTMLElement>(MOVES);
  if (!moves?.offsetParent) return false;
  const likely = likelyStep();
  if (!likely) rest(moves);
  likely?.focus({ preventScroll: true });
  bringIntoView(likely);
  return true;
}

/**
 * Buttons come and go with each question. When the focused one goes, or stops being the likely step, focus moves to the
 * likely step. In a dialog, a side panel or a page with no game on it, focus stays where the button was.
 */
export function keepFocus() {
  let trail: HTMLElement[] = [];
  let following = false;
  addEventListener("focusin", (event) => {
    trail = event.composedPath().filter((target) => target instanceof HTMLElement);
    following = !!trail[0]?.matches(`${MOVES}, :is(${MOVES}) :is(${LIKELY}):not(dialog *)`);
  });

  new MutationObserver((changes) => {
    const [last] = trail;
    if (!last) return;
    const lost = document.activeElement === document.body;
    // Putting a list in a new order takes buttons out and back in, and the browser drops their focus.
    const moved =
      lost &&
      last.isConnected &&
      changes.some((change) => [...change.removedNodes].some((node) => node.contains(last)));
    const held = moved || document.activeElement === last;
    if (held && following && !last.matches(LIKELY) && likelyStep()) focusMoves();
    else if (moved) last.focus({ preventScroll: true });
    const grown = changes.some(({ target, addedNodes }) => addedNodes.length && last.closest(MOVES)?.contains(target));
    if (held && grown && last.matches(LIKELY)) bringIntoView(last);
    if (!lost || last.isConnected) return;
    const near = trail.find((element) => element.isConnected)!;
    const dialog = [...document.querySelectorAll("dialog")].at(-1);
    if (dialog) rest(dialog.contains(near) ? near : dialog);
    else if (near.closest("aside") || (!focusMoves() && near !== document.body)) rest(near);
  }).observe(document.body, { childList: true, subtree: true, attributeFilter: ["class"] });
}
