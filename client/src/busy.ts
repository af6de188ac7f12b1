let tapped: Element | null = null;

addEventListener(
  "click",
  ({ target }) => {
    tapped = target instanceof Element ? target.closest("button") : null;
    setTimeout(() => (tapped = null));
  },
  { capture: true },
);

/** The button whose tap began this work shows that it is busy until the work is done. */
export async function showingBusy<T>(work: Promise<T>): Promise<T> {
  const button = tapped;
  button?.setAttribute("aria-busy", "true");
  try {
    return await work;
  } finally {
    button?.removeAttribute("aria-busy");
  }
}
