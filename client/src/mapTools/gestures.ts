import { on } from "svelte/events";
import { distance, type Point } from "./strokes";
import type { MapTools } from "./tools.svelte";

const HOLD_MS = 550;
/** A finger that is held still wanders this many pixels. */
const WANDER = 8;

/**
 * This listens on a map's frame. With a tool in hand, one finger or the left button makes a stroke. With none, holding
 * still pings. Either way the press is used up: its `pointerup` has its default prevented, and no click follows.
 */
export function listen(frame: HTMLElement, tools: MapTools, pointAt: (pixel: Point) => { at: Point; inside: boolean }) {
  let press: { id: number; pixel: Point; since: number; drawing: boolean; pinged: boolean } | undefined;
  let [timer, usedUp] = [0, false];
  const pixelOf = (event: PointerEvent): Point => [event.clientX, event.clientY];

  function drop() {
    clearTimeout(timer);
    if (press?.drawing) tools.cancel();
    press = undefined;
  }

  function down(event: PointerEvent) {
    drop();
    usedUp = false;
    if (!event.isPrimary || event.button || (event.target as Element).closest(".button, [data-map-control]")) return;
    const { at, inside } = pointAt(pixelOf(event));
    if (!inside || (tools.held && !tools.inUse)) return;
    press = { id: event.pointerId, pixel: pixelOf(event), since: event.timeStamp, drawing: tools.inUse, pinged: false };
    tools.cursor = undefined;
    if (press.drawing) tools.begin(at);
    else if (!("painting" in frame.dataset)) timer = window.setTimeout(hold, HOLD_MS, at);
  }

  function hold(at: Point) {
    press!.pinged = true;
    tools.ping(at);
  }

  function move(event: PointerEvent) {
    if (event.pointerId !== press?.id) return;
    if (!press.drawing) return void (distance(press.pixel, pixelOf(event)) > WANDER && clearTimeout(timer));
    const steps = event.getCoalescedEvents?.() ?? [];
    for (const step of steps.length ? steps : [event]) tools.extend(pointAt(pixelOf(step)).at);
  }

  function up(event: PointerEvent) {
    if (event.pointerId !== press?.id) return;
    // On a page that has stalled, the timer can run out during what was only a tap.
    usedUp = press.drawing || (press.pinged && event.timeStamp - press.since >= HOLD_MS * 0.9);
    if (usedUp) event.preventDefault();
    if (press.drawing) tools.finish();
    drop();
  }

  function click(event: MouseEvent) {
    if (usedUp && event.detail) event.stopPropagation();
    usedUp = false;
  }

  const first = { capture: true };
  const removers = [
    on(frame, "pointerdown", down, first),
    on(frame, "click", click, first),
    on(frame, "contextmenu", (event) => press && event.preventDefault()),
    on(window, "pointermove", move, first),
    on(window, "pointerup", up, first),
    on(window, "pointercancel", drop, first),
  ];
  return () => [drop, ...removers].forEach((remove) => remove());
}
