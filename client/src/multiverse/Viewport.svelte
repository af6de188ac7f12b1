<script lang="ts">
  import Panzoom, { type PanzoomObject } from "@panzoom/panzoom";
  import { untrack, type Snippet } from "svelte";
  import { prefersReducedMotion } from "svelte/motion";
  import { ROW, xy } from "./squares";

  /** Pans and zooms a map drawn in squares. With `stroke`, a drag gathers squares instead of panning. */
  type Props = {
    width: number;
    height: number;
    follow?: number;
    tap: (square: number) => void;
    stroke?: (squares: number[]) => void;
    children: Snippet;
  };
  let { width, height, follow, tap, stroke, children }: Props = $props();

  const FINGER = 34;
  const NOTCH = { step: 0.35 };
  let [frameWidth, frameHeight] = $state([0, 0]);
  let panzoom = $state.raw<PanzoomObject>();
  let svg: SVGSVGElement;
  let pressed: { x: number; y: number } | undefined;
  let painted = $state<number[]>([]);
  const fitted = $derived(Math.min(frameWidth / width, frameHeight / height));

  function attach(sheet: HTMLElement) {
    const made = Panzoom(sheet, { canvas: true, minScale: 0.9, maxScale: 12 });
    sheet.parentElement!.addEventListener("wheel", (event) => made.zoomWithWheel(event, NOTCH));
    panzoom = made;
    return made.destroy;
  }

  $effect(() => panzoom?.setOptions({ disablePan: !!stroke }));

  // Squares start large enough to tap. After that, the view moves only if whoever is acting is out of it.
  let placed = false;
  $effect(() => {
    if (!panzoom || !fitted || follow === undefined) return;
    const [x, y] = xy(follow);
    const scale = placed ? panzoom.getScale() : fitted < FINGER * 0.8 ? FINGER / fitted : 1;
    const [roomX, roomY] = untrack(() => [frameWidth / scale / 2, frameHeight / scale / 2]);
    const [wantX, wantY] = [(width / 2 - x - 0.5) * fitted, (height / 2 - y - 0.5) * fitted];
    const now = panzoom.getPan();
    if (placed && Math.abs(wantX - now.x) < roomX - fitted * 1.5 && Math.abs(wantY - now.y) < roomY - fitted * 2)
      return;
    const clamp = (want: number, spare: number) => Math.max(-Math.max(spare, 0), Math.min(Math.max(spare, 0), want));
    const [view, animate] = [panzoom, placed && !prefersReducedMotion.current];
    // Panzoom sets its own starting pan in a timeout.
    const timer = setTimeout(() => {
      placed = true;
      view.zoom(scale);
      view.pan(clamp(wantX, (width * fitted) / 2 - roomX), clamp(wantY, (height * fitted) / 2 - roomY), {
        animate,
        force: true,
      });
    }, 20);
    return () => clearTimeout(timer);
  });

  function squareAt(event: PointerEvent) {
    const box = svg.getBoundingClientRect();
    const [x, y] = [
      ((event.clientX - box.left) / box.width) * width,
      ((event.clientY - box.top) / box.height) * height,
    ].map(Math.floor);
    return x >= 0 && y >= 0 && x < width && y < height ? y * ROW + x : undefined;
  }

  function drag(event: PointerEvent) {
    const square = squareAt(event);
    if (stroke && pressed && square !== undefined && !painted.includes(square)) painted.push(square);
  }

  function press(event: PointerEvent) {
    pressed = event.isPrimary ? { x: event.clientX, y: event.clientY } : undefined;
    painted = [];
    // Panzoom adds a step to the scale for every 80 pixels of pinch. This makes the map keep up with the fingers.
    panzoom?.setOptions({ step: panzoom.getScale() * 0.8 });
    drag(event);
  }

  function release(event: PointerEvent) {
    const square = squareAt(event);
    if (painted.length) stroke?.(painted);
    else if (pressed && square !== undefined && Math.hypot(event.clientX - pressed.x, event.clientY - pressed.y) < 8)
      tap(square);
    [pressed, painted] = [undefined, []];
  }

  function showAll() {
    panzoom?.zoom(1);
    panzoom?.pan(0, 0, { force: true });
  }
</script>

<svelte:window onpointerup={release} onpointermove={drag} />

<div class="frame" bind:offsetWidth={frameWidth} bind:offsetHeight={frameHeight} onpointerdowncapture={press}>
  <div class="sheet" {@attach attach}>
    <svg
      bind:this={svg}
      role="img"
      aria-label="The map"
      viewBox="0 0 {width} {height}"
      width={width * fitted}
      height={height * fitted}
    >
      {@render children()}
      {#each painted.map(xy) as [x, y] (`${x},${y}`)}<rect
          {x}
          {y}
          width="1"
          height="1"
          fill="var(--accent)"
          opacity="0.6"
        />{/each}
    </svg>
  </div>
</div>
<div class="zoom row">
  <button class="button" aria-label="Zoom in" onclick={() => panzoom?.zoomIn(NOTCH)}>+</button>
  <button class="button" aria-label="Zoom out" onclick={() => panzoom?.zoomOut(NOTCH)}>−</button>
  <button class="button" aria-label="Show the whole map" onclick={showAll}>All</button>
</div>

<style>
  .frame,
  .sheet {
    position: absolute;
    inset: 0;
  }
  .sheet {
    display: grid;
    place-content: center;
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
