const notices = new Set<HTMLElement>();
const sizes = new ResizeObserver(stack);

function stack() {
  let height = 0;
  for (const notice of notices) {
    notice.style.top = `calc(var(--bar-height, 48px) + ${height}px)`;
    height += notice.offsetHeight;
  }
  document.documentElement.style.setProperty("--notices-height", `${height}px`);
}

/** This hangs a `.notice` under the top bar and any earlier notices. The stage gives way, so no figure is hidden. */
export function belowTopBar(notice: HTMLElement) {
  notices.add(notice);
  sizes.observe(notice);
  stack();
  return () => {
    notices.delete(notice);
    sizes.unobserve(notice);
    stack();
  };
}
