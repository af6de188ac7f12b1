<script lang="ts">
  import Panzoom, { type PanzoomObject } from "@panzoom/panzoom";
  import { untrack, type Snippet } from "svelte";
  import { prefersReducedMotion } from "svelte/motion";
  import { pathOf, squaresAlong, squaresBetween, type Point } from "../../mapTools/strokes";
  import Icon from "../../ui/Icon.svelte";
  import { contains, grown, seenIn, shotOf, type Action, type Shot, type Size } from "./camera";
  import { ROW, shape } from "./squares";

  /** This pans and zooms a map drawn in squares. With `stroke`, a drag gathers squares instead of panning, and
   * with `line` it runs from one corner of the grid to another.
   * `tap` is also given the exact point, and `zoomed` how many pixels a square takes on the screen. */
  type Props = {
    width: number;
    height: number;
    /** The view follows this, unless the person is looking around. */
    action?: Action;
    /** These left, top, right and bottom squares fill a view that has no action. */
    framed?: number[];
    /** Its owner has the zoom buttons, somewhere off the map. */
    bare?: boolean;
    /** This is drawn over the map whenever the view is at rest. */
    overlay?: Snippet<[Shot, Size]>;
    tap?: (square: number, x: number, y: number) => void;
    zoomed?: (pixels: number) => void;
    stroke?: (squares: number[]) => void;
    /** A stroke takes the squares that it passes, those and their neighbors, or a box from corner to corner. */
    nib?: "fine" | "wide" | "box";
    line?: (corners: [number, number, number, number]) => void;
    /** Something drawn inside is using drags, so they neither pan nor tap. */
    still?: boolean;
    children: Snippet;
  };
  let {
    width,
    height,
    action,
    framed,
    bare = false,
    overlay,
    tap,
    zoomed,
    stroke,
    nib = "fine",
    line,
    still = false,
    children,
  }: Props = $props();

  const FINGER = 34;
  const FEWEST_ACROSS = 11;
  const NOTCH = { step: 0.35 };
  const SETTLE_MS = 150;
  const EASE = { duration: 300, easing: "ease-out" };
  /** The view follows nobody else's move for this long after the person has moved it. */
  const LOOKING_MS = 4000;
  const ARROWS: Record<string, number[]> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };
  const LONG_STRIDE = 5;
  /** What is brought on screen is at least this many squares from the edge. */
  const MARGIN = 2.5;
  const hint = $props.id();
  let [frameWidth, frameHeight] = $state([0, 0]);
  let panzoom = $state.raw<PanzoomObject>();
  let svg: SVGSVGElement;
  let pressed: { x: number; y: number } | undefined;
  let painted = $state.raw<number[]>([]);
  /** These are the first and the latest points of the stroke that is being made. */
  let ends = $state.raw<[Point, Point]>();
  const painting = $derived(!!(stroke || line));
  let magnified = $state(1);
  let sharpening = $state(false);
  /** The keyboard points at this square. */
  let cursor = $state<number[]>();
  const fitted = $derived(Math.min(frameWidth / width, frameHeight / height));

  /** This is where the view is, or nothing while it moves. */
  let resting = $state.raw<Shot>();
  let showingAll = $state(false);

  function attach(sheet: HTMLElement) {
    const made = Panzoom(sheet, { canvas: true, minScale: 0.9, maxScale: 12, ...EASE });
    let settling = 0;
    sheet.parentElement!.addEventListener("wheel", (event) => (made.zoomWithWheel(event, NOTCH), steered()));
    sheet.addEventListener("panzoomchange", () => {
      const { x, y } = made.getPan();
      [magnified, resting] = [made.getScale(), undefined];
      showingAll &&= magnified === 1 && !x && !y;
      clearTimeout(settling);
      settling = window.setTimeout(() => (resting = shotNow()), easing ? EASE.duration : SETTLE_MS);
    });
    panzoom = made;
    return () => (clearTimeout(settling), made.destroy());
  }

  $effect(() => void (fitted && zoomed?.(fitted * magnified)));

  // The sheet is a layer that is moved without being redrawn. Once a zoom has settled, it is redrawn at its new size.
  $effect(() => {
    if (!magnified) return;
    let frame = 0;
    // This counts frames, since a busy device may draw none between two timers.
    function sharpen() {
      if (svg.parentElement!.getAnimations().length) return void (frame = requestAnimationFrame(sharpen));
      sharpening = true;
      frame = requestAnimationFrame(() => (frame = requestAnimationFrame(() => (sharpening = false))));
    }
    const timer = setTimeout(sharpen, SETTLE_MS);
    return () => (clearTimeout(timer), cancelAnimationFrame(frame), (sharpening = false));
  });

  $effect(() => void (painting || untrack(() => ends && drop())));

  /** This scale was last set here. Any other is the person's own, and is left alone. */
  let ours: number | undefined;
  let steeredAt = -Infinity;
  let aimed: { subject?: string; at: number } | undefined;
  let easing = false;

  function steered() {
    [steeredAt, easing] = [performance.now(), false];
  }

  function shotNow(): Shot {
    const { x, y } = panzoom!.getPan();
    return { x: width / 2 - x / fitted, y: height / 2 - y / fitted, pixels: fitted * panzoom!.getScale() };
  }

  function moveTo({ x, y, pixels }: Shot, smoothly: boolean) {
    const animate = (easing = smoothly && !prefersReducedMotion.current);
    const { scale } = panzoom!.zoom(pixels / fitted, { animate });
    panzoom!.pan((width / 2 - x) * fitted, (height / 2 - y) * fitted, { animate, force: true });
    return scale;
  }

  function framing(): Shot {
    const [left, top, right, bottom] = framed!;
    const [across, down] = [Math.min(width, right - left + 3), Math.min(height, bottom - top + 3)];
    const filling = Math.min(
      frameWidth / across,
      frameHeight / down,
      Math.min(frameWidth, frameHeight) / FEWEST_ACROSS,
    );
    const pixels = Math.max(fitted, filling);
    const middle = (low: number, high: number, side: number, room: number) => {
      const spare = Math.max(0, side / 2 - room / pixels / 2);
      return Math.max(side / 2 - spare, Math.min(side / 2 + spare, (low + high + 1) / 2));
    };
    return { x: middle(left, right, width, frameWidth), y: middle(top, bottom, height, frameHeight), pixels };
  }

  function aim(afresh = false) {
    aimed = { subject, at: performance.now() };
    const placed = ours !== undefined;
    const zoomKept = placed && !afresh && panzoom!.getScale() !== ours;
    const now = placed && !afresh ? shotNow() : undefined;
    const frame: Size = [frameWidth, frameHeight];
    const shot = action ? shotOf(action, frame, [width, height], now, zoomKept) : zoomKept ? now! : framing();
    if (shot === now) return void (resting &&= now);
    const scale = moveTo(shot, placed);
    if (!zoomKept) ours = scale;
  }

  const subject = $derived(action?.key ?? framed?.join());
  $effect(() => {
    if (!panzoom || !fitted || !subject || !frameWidth || !frameHeight) return;
    function aimWhenFree() {
      const looking = !action?.prompt && performance.now() - steeredAt < LOOKING_MS;
      // A frame that has only changed its size does not take the view from where the person has put it.
      const elsewhere = !!aimed && aimed.subject === subject && steeredAt > aimed.at;
      if (ours !== undefined && (elsewhere || showingAll || cursor || painting || still)) resting &&= shotNow();
      else if (pressed || looking) timer = setTimeout(aimWhenFree, SETTLE_MS);
      else if (subject) aim();
    }
    // Panzoom sets its own starting pan in a timeout.
    let timer = setTimeout(aimWhenFree, 20);
    return () => clearTimeout(timer);
  });

  function pointAt(event: PointerEvent): [number, number] {
    const box = svg.getBoundingClientRect();
    return [((event.clientX - box.left) / box.width) * width, ((event.clientY - box.top) / box.height) * height];
  }

  function squareAt(event: PointerEvent) {
    const [x, y] = pointAt(event).map(Math.floor);
    return x >= 0 && y >= 0 && x < width && y < height ? y * ROW + x : undefined;
  }

  const isInside = ([x, y]: Point) => x >= 0 && y >= 0 && x < width && y < height;
  const numbered = (squares: Point[]) => squares.filter(isInside).map(([x, y]) => y * ROW + x);
  const cornerAt = (point: Point) =>
    point.map((at, axis) => Math.max(0, Math.min([width, height][axis], Math.round(at)))) as Point;
  const squareNear = (point: Point) =>
    point.map((at, axis) => Math.max(0, Math.min([width, height][axis] - 1, Math.floor(at)))) as Point;

  /** A pointer reports only now and then, so a stroke takes in all the squares since its last point. */
  function extend(to: Point) {
    const [first, last] = ends ?? [to, to];
    ends = [first, to];
    if (line) return;
    if (nib === "box") return void (painted = numbered(squaresBetween(squareNear(first), squareNear(to))));
    const wide = ([x, y]: Point) => squaresBetween([x - 1, y - 1], [x + 1, y + 1]);
    const passed = squaresAlong(last, to).flatMap((square) => (nib === "wide" ? wide(square) : [square]));
    const all = new Set([...painted, ...numbered(passed)]);
    if (all.size > painted.length) painted = [...all];
  }

  function finish() {
    const corners = ends?.map(cornerAt);
    if (line && corners && String(corners[0]) !== String(corners[1])) line([...corners[0], ...corners[1]]);
    else if (painted.length) stroke?.(painted);
    drop();
  }

  function drop() {
    [pressed, ends, painted] = [undefined, undefined, []];
    panzoom?.setOptions({ disablePan: false });
  }

  function drag(event: PointerEvent) {
    if (!pressed || !ends || !event.isPrimary) return;
    const steps = event.getCoalescedEvents?.() ?? [];
    for (const step of steps.length ? steps : [event]) extend(pointAt(step));
  }

  function press(event: PointerEvent) {
    drop();
    if (!event.isPrimary) steered();
    [pressed, cursor] = [event.isPrimary ? { x: event.clientX, y: event.clientY } : undefined, undefined];
    // With a tool in hand, two fingers or another button of the mouse still pan.
    const draws = (painting || still) && event.isPrimary && !event.button;
    // Panzoom adds a step to the scale for every 80 pixels of pinch. This makes the map keep up with the fingers.
    panzoom?.setOptions({ step: panzoom.getScale() * 0.8, disablePan: draws, pinchAndPan: painting || still });
    const point = pointAt(event);
    if (draws && painting && (nib !== "box" || isInside(point))) extend(point);
  }

  function release(event: PointerEvent) {
    if (!pressed) return;
    const square = squareAt(event);
    const tapped = Math.hypot(event.clientX - pressed.x, event.clientY - pressed.y) < 8;
    if (!tapped) steered();
    if (ends) extend(pointAt(event));
    else if (tapped && square !== undefined && !painting && !still && !event.defaultPrevented)
      tap?.(square, ...pointAt(event));
    finish();
  }

  /**
   * This brings some points on screen if they are not, zooming out if it must. With `close`, it puts them in the middle,
   * with squares large enough to tap.
   */
  export function bring(points: Point[], close = false) {
    if (!panzoom || !fitted) return;
    const [was, pan, frame] = [panzoom.getScale(), panzoom.getPan(), [frameWidth, frameHeight]];
    const axes = [0, 1].map((axis) => {
      const places = points.map((point) => point[axis]);
      const [side, room] = [[width, height][axis], frame[axis] / fitted];
      const [low, high] = [Math.max(0, Math.min(...places) - MARGIN), Math.min(side, Math.max(...places) + MARGIN)];
      return { low, high, side, room, now: side / 2 - [pan.x, pan.y][axis] / fitted };
    });
    const shown = axes.every(({ low, high, room, now }) => Math.max(now - low, high - now) <= room / was / 2 + 0.5);
    if (shown && !close) return;
    const most = Math.min(...axes.map(({ low, high, room }) => room / (high - low)));
    const scale = Math.max(1, Math.min(most, close ? Math.max(was, FINGER / fitted) : was));
    const [x, y] = axes.map(({ low, high, side, room, now }) => {
      const half = room / scale / 2;
      const wanted = close ? (low + high) / 2 : Math.max(high - half, Math.min(low + half, now));
      const spare = Math.max(0, side / 2 - half);
      return Math.max(-spare, Math.min(spare, side / 2 - wanted)) * fitted;
    });
    const zoomKept = was !== ours;
    const made = moveTo({ x: width / 2 - x / fitted, y: height / 2 - y / fitted, pixels: scale * fitted }, !cursor);
    if (!zoomKept) ours = made;
    steeredAt = performance.now();
  }

  /** From the keyboard, a line's corner is the top left one of the cursor's square. */
  const keyed = ([x, y]: number[]): Point => (line ? [x, y] : [x + 0.5, y + 0.5]);

  /** The cursor starts in the middle of the view, which then keeps it there. */
  function steer(event: KeyboardEvent) {
    if (!panzoom || event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, pan] = [ARROWS[event.key], panzoom.getPan()];
    if (arrow) {
      const from = cursor ?? [width / 2 - pan.x / fitted, height / 2 - pan.y / fitted].map(Math.floor);
      const stride = event.shiftKey ? LONG_STRIDE : 1;
      cursor = [width, height].map((most, axis) =>
        Math.max(0, Math.min(from[axis] + arrow[axis] * stride, Math.ceil(most) - (line ? 0 : 1))),
      );
      panzoom.pan((width / 2 - cursor[0] - 0.5) * fitted, (height / 2 - cursor[1] - 0.5) * fitted, { force: true });
      if (ends) extend(keyed(cursor));
    } else if (event.key === "+" || event.key === "=") zoomIn();
    else if (event.key === "-") zoomOut();
    else if (event.key === "0") showAll();
    else if (cursor && (event.key === "Enter" || event.key === " ")) {
      const [x, y] = cursor;
      // A line or a box takes one press to start, and another to end.
      const starts = !ends && (!!line || nib === "box");
      if (painting) extend(keyed(cursor));
      else tap?.(y * ROW + x, x + 0.5, y + 0.5);
      if (!starts) finish();
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  export const focus = () => svg.closest<HTMLElement>(".frame")!.focus({ preventScroll: true });

  function showAll() {
    panzoom?.zoom(1);
    panzoom?.pan(0, 0, { force: true });
    [showingAll, easing] = [true, false];
  }

  export const zoomIn = () => (panzoom?.zoomIn({ ...NOTCH, duration: SETTLE_MS }), steered());
  export const zoomOut = () => (panzoom?.zoomOut({ ...NOTCH, duration: SETTLE_MS }), steered());
  export const shows = ([x, y]: Point) =>
    !panzoom || !fitted || contains(seenIn(shotNow(), [frameWidth, frameHeight]), grown([x, y, x, y], 0.5));
  /** This goes back to the action, after something else was brought on screen. */
  export const follow = () => subject && !showingAll && aim();
  export const isShowingAll = () => showingAll;

  /** This shows the whole map and keeps still, or goes back to following the action. */
  export function toggleAll() {
    if (!showingAll) return showAll();
    [showingAll, steeredAt] = [false, -Infinity];
    if (subject) aim(true);
  }
</script>

<svelte:window onpointerup={release} onpointermove={drag} onpointercancel={drop} />

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  class="frame"
  role="application"
  aria-label="Map view"
  aria-describedby={hint}
  tabindex="0"
  data-map-frame
  data-pans
  data-painting={painting ? "" : undefined}
  bind:offsetWidth={frameWidth}
  bind:offsetHeight={frameHeight}
  onpointerdowncapture={press}
  onkeydown={steer}
  onblur={() => (cursor = undefined)}
>
  <div class={["sheet", { sharpening }]} {@attach attach}>
    <svg
      bind:this={svg}
      role="img"
      aria-label="The map"
      viewBox="0 0 {width} {height}"
      width={width * fitted}
      height={height * fitted}
    >
      {@render children()}
      {#if painted.length}
        <path d={shape(painted.flatMap((square) => [square, 1]))} fill="var(--accent)" opacity="0.6" />
      {/if}
      {#if line && ends}<path class="drawn" d={pathOf(ends.map(cornerAt))} />{/if}
      {#if cursor && line}<circle class="cursor" cx={cursor[0]} cy={cursor[1]} r="0.25" />
      {:else if cursor}<rect class="cursor" x={cursor[0]} y={cursor[1]} width="1" height="1" />{/if}
    </svg>
  </div>
  <p class="hint" id={hint}>Arrows move, Enter picks, + and − zoom, 0 shows all</p>
</div>
{#if overlay && resting}{@render overlay(resting, [frameWidth, frameHeight])}{/if}
{#if !bare}
  <div class="zoom row">
    <button class="button" aria-label="Zoom in" data-repeats onclick={zoomIn}>+</button>
    <button class="button" aria-label="Zoom out" data-repeats onclick={zoomOut}>−</button>
    <button class="button" aria-label="Show the whole map" onclick={showAll}><Icon name="expand" /></button>
  </div>
{/if}

<style>
  .frame,
  .sheet {
    position: absolute;
    inset: 0;
  }
  .sheet {
    display: grid;
    place-content: center;
    will-change: transform;
  }
  .sharpening {
    will-change: auto;
  }
  .frame:focus-visible {
    outline-offset: -2px;
  }
  .drawn {
    stroke: var(--accent);
    stroke-width: 0.2;
    stroke-linecap: round;
  }
  .cursor {
    fill: #ffffff40;
    stroke: var(--accent);
    stroke-width: 0.1;
  }
  .hint {
    display: none;
    position: absolute;
    bottom: 6px;
    left: 6px;
    padding: 2px 8px;
    border-radius: 6px;
    background: var(--paper);
    font-size: 0.85em;
  }
  .frame:focus-visible .hint {
    display: block;
  }
  .zoom {
    position: absolute;
    top: 6px;
    right: 6px;
    gap: 3px;
  }
  .zoom .button {
    min-height: 32px;
    padding: 0 11px;
    opacity: 0.9;
  }
</style>
