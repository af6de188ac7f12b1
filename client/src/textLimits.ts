/**
 * A browser cuts text at a box's `maxlength` without a word. Here the box takes all of it and says how much has to go,
 * and nothing is sent with that text until it fits.
 */
import { warn } from "./notices.svelte";

type Box = HTMLInputElement | HTMLTextAreaElement;
const LIMITED = "input[maxlength], textarea[maxlength]";

function excess({ value, maxLength }: Box): string {
  const over = value.length - maxLength;
  if (over <= 0) return "";
  const [most, extra] = [maxLength, over].map((count) => count.toLocaleString("en"));
  return `That text is too long: ${most} characters fit. Shorten it by ${extra}.`;
}

/** This says why a request with this JSON cannot go, if it carries the text of a box that is over its limit. */
export function whyNotSend(json: string): string {
  const carried = (box: Box) => json.includes(JSON.stringify(box.value.trim()).slice(1, -1));
  const boxes = [...document.querySelectorAll<Box>(LIMITED)];
  const box = boxes.find((box) => box.value.trim().length > box.maxLength && carried(box));
  return box ? excess(box) : "";
}

export function keepLongText() {
  addEventListener(
    "beforeinput",
    ({ target }) => {
      if (!(target instanceof Element) || !target.matches(LIMITED)) return;
      const box = target as Box;
      const limit = box.maxLength;
      box.removeAttribute("maxlength");
      // An edit that changes nothing has no input event.
      const timer = setTimeout(restore);
      addEventListener("input", restore, { capture: true });

      function restore() {
        clearTimeout(timer);
        removeEventListener("input", restore, { capture: true });
        box.maxLength = limit;
        if (excess(box)) warn(excess(box));
      }
    },
    { capture: true },
  );
}
