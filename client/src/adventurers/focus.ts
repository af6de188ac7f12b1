const LIKELY = ".dock :is(.primary, .suggested), .lobby .primary";

/**
 * Buttons come and go with each question. When the focused one goes, focus moves to the likely step, or rests on the
 * dock until there is one. It is never taken from anything that is still there.
 */
export function keepFocus() {
  let last: Element | null = null;
  const note = () => (last = document.activeElement);

  const changes = new MutationObserver(() => {
    const rest = document.querySelector<HTMLElement>(".dock, .lobby");
    const lost = last && !last.isConnected && document.activeElement === document.body;
    if (!lost && document.activeElement !== rest) return;
    (document.querySelector<HTMLElement>(LIKELY) ?? rest)?.focus({ preventScroll: true });
  });
  changes.observe(document.body, { childList: true, subtree: true });
  document.addEventListener("focusin", note);
  return () => {
    changes.disconnect();
    document.removeEventListener("focusin", note);
  };
}
