/**
 * A double tap, or a doubled or held Enter, presses once.
 *
 * For a moment after a tap, an invisible shield the size of a fingertip covers any control at that spot. A tap anywhere
 * else goes through at once. A map, a tick box and a control marked `data-repeats`, such as a stepper, stay uncovered
 * for as long as they are themselves what is under the finger.
 */
import { aboveDialogs } from "./ui/aboveDialogs";

/** A second press this soon after the first is a slip. */
const DOUBLE_MS = 450;
/** Nobody can have read an answer that came from the server less than this long ago. */
const GLANCE_MS = 250;
const LONGEST_MS = 3000;
const RADIUS = { mouse: 8, finger: 24 };
const REPEATS = "[data-repeats], [role=application], label, select, [type=checkbox], [type=radio]";
const CONTROLS = `${REPEATS}, button, a[href], summary, [role=button]`;

/** This is the latest press, while another would be a slip. It has a `spot` unless it was a key's. */
type Press = { control: Element | null; at: number; spot?: { x: number; y: number; radius: number } };
let latest: Press | undefined;
let timer = 0;
let removeShield: (() => void) | undefined;
const changes = new MutationObserver(shieldSpot);

const isBusy = (control?: Element | null) => !!control?.matches(`[aria-busy=true]:not(${REPEATS})`);

function swallow(event: Event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A dialog's backdrop counts as a control, since a tap there closes the dialog. */
function controlAt(x: number, y: number): Element | null {
  const element = document.elementFromPoint(x, y);
  return element?.matches("dialog") ? element : (element?.closest(CONTROLS) ?? null);
}

function shieldSpot() {
  if (!latest?.spot || removeShield) return;
  const { x, y, radius } = latest.spot;
  const control = controlAt(x, y);
  if (!control || (control === latest.control && control.matches(REPEATS))) return;
  const shield = Object.assign(document.createElement("div"), { popover: "manual", ariaHidden: "true" });
  shield.style.cssText = `position: fixed; inset: ${y - radius}px auto auto ${x - radius}px; z-index: 99;
    margin: 0; border: 0; padding: ${radius}px; background: none; touch-action: manipulation; user-select: none;
    -webkit-tap-highlight-color: transparent; cursor: ${getComputedStyle(control).cursor}`;
  for (const type of ["pointerdown", "mousedown", "click"]) shield.addEventListener(type, swallow);
  removeShield = aboveDialogs(shield);
}

function forget() {
  clearTimeout(timer);
  changes.disconnect();
  removeShield?.();
  latest = removeShield = undefined;
}

function remember(control: Element | null, spot?: Press["spot"]) {
  forget();
  latest = { control, at: performance.now(), spot };
  timer = window.setTimeout(forgetOnceAnswered, DOUBLE_MS - GLANCE_MS, latest);
  if (spot) changes.observe(document.body, { childList: true, subtree: true, attributes: true });
  shieldSpot();
}

function forgetOnceAnswered(press: Press) {
  const waiting = isBusy(press.control) && press.control?.isConnected && performance.now() - press.at < LONGEST_MS;
  timer = waiting ? window.setTimeout(forgetOnceAnswered, 30, press) : window.setTimeout(forget, GLANCE_MS);
}

function guardPointer() {
  let radius = RADIUS.mouse;
  addEventListener(
    "pointerdown",
    ({ pointerType }) => (radius = pointerType === "mouse" ? RADIUS.mouse : RADIUS.finger),
    { capture: true },
  );
  addEventListener(
    "click",
    (event) => {
      const { target, clientX: x, clientY: y } = event;
      if (!(target instanceof Element) || target.matches("[popover][aria-hidden]")) return;
      if (isBusy(target.closest("button"))) swallow(event);
      // A click with no count comes from a key, a screen reader or a script, and has no spot.
      else if (event.detail) remember(target.closest(CONTROLS) ?? controlAt(x, y), { x, y, radius });
    },
    { capture: true },
  );
}

function guardKeys() {
  let spaceSwallowed = false;
  addEventListener(
    "keydown",
    (event) => {
      const { key, repeat, target } = event;
      if (!(target instanceof Element)) return;
      const control = target.closest(key === "Enter" ? `${CONTROLS}, input` : CONTROLS);
      const typing = target.matches(
        key === "Enter" ? "textarea" : "textarea, input:not([type=checkbox], [type=radio])",
      );
      if ((key !== "Enter" && key !== " ") || typing) return forget();
      // While the next step is awaited, focus rests on something that is no control. That is no new press.
      if (!control) return;
      const again = control === latest?.control && control.matches(REPEATS);
      const slip = repeat ? !control.matches("[data-repeats]") : !!latest && !latest.spot && !again;
      if (key === " " && !repeat) spaceSwallowed = slip;
      if (slip) swallow(event);
      else remember(control);
    },
    { capture: true },
  );
  // Firefox presses a button when Space comes up, whatever became of its going down.
  addEventListener(
    "keyup",
    (event) => {
      if (event.key === " " && spaceSwallowed) swallow(event);
      spaceSwallowed = false;
    },
    { capture: true },
  );
  addEventListener("input", () => latest?.spot || forget(), { capture: true });
}

export function guardAgainstDoubleTaps() {
  guardPointer();
  guardKeys();
}
