/**
 * This module keeps the question bar compact. The children of an element with `data-spare` are shown only while there
 * is room for them, those of the lowest rank first. Whatever is left out is still under More.
 */

const NEVER_SPARE =
  ".primary, [data-kept], [aria-pressed=true], :focus-within, :has(dialog), dialog, [data-keep-first] > :first-child";
/** Between fights, the bar may grow to this share of the window's height, and to this many lines of text. */
const [ROOMY_SHARE, ROOMY_REMS] = [0.36, 12];

function fit(content: HTMLElement, roomy: boolean) {
  const rows = [...content.querySelectorAll<HTMLElement>("[data-spare]")]
    .filter((row) => !row.closest("dialog"))
    .sort((a, b) => Number(a.dataset.spare) - Number(b.dataset.spare));
  const children = rows.flatMap((row) => [...row.children] as HTMLElement[]);
  for (const child of children) child.hidden = !child.matches(NEVER_SPARE);

  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const allowed = roomy ? Math.min(ROOMY_SHARE * innerHeight, ROOMY_REMS * rem) : 0;
  const room = Math.max(allowed, content.parentElement!.clientHeight);
  for (const spare of children.filter(({ hidden }) => hidden)) {
    spare.hidden = false;
    spare.hidden = content.offsetHeight > room;
  }
}

/** This attaches to the bar's content, and fits it again whenever it, the window or the fonts change. */
export const keepCompact = (roomy: boolean) => (content: HTMLElement) => {
  const refit = () => fit(content, roomy);
  const changes = new MutationObserver(refit);
  changes.observe(content, { childList: true, subtree: true, characterData: true, attributeFilter: ["class"] });
  let [width, frame] = [content.offsetWidth, 0];
  const resizes = new ResizeObserver(() => {
    if (width !== content.offsetWidth) frame = requestAnimationFrame(refit);
    width = content.offsetWidth;
  });
  resizes.observe(content);
  addEventListener("resize", refit);
  document.fonts.addEventListener("loadingdone", refit);
  refit();
  return () => {
    changes.disconnect();
    resizes.disconnect();
    cancelAnimationFrame(frame);
    removeEventListener("resize", refit);
    document.fonts.removeEventListener("loadingdone", refit);
  };
};
