<script lang="ts">
  import { onMount } from "svelte";
  import Viewport from "../multiverse/map/Viewport.svelte";
  import MapLayout from "./MapLayout.svelte";
  import { MOST_PIXELS, MOST_SIDE, type Grid } from "./upload";

  /** The round handle carries the grid, and the square one, `span` squares along, stretches it. */
  type Props = { file: File; busy: boolean; done: (grid: Grid) => void; cancel: (reason: string) => void };
  let { file, busy, done, cancel }: Props = $props();

  /** The viewport has so many units along the picture's longer side. */
  const UNITS = 20;
  const GUESSED_ACROSS = 20;
  const HANDLE_PIXELS = 24;
  let picture = $state.raw<{ url: string; width: number; height: number }>();
  let grid = $state<Grid>({ square: 70, left: 0, top: 0 });
  let span = $state(1);
  let pixelsToAUnit = $state(1);
  let layer = $state<SVGGElement>();
  let held: { stretching: boolean; x: number; y: number } | undefined;

  const unit = $derived(picture ? Math.max(picture.width, picture.height) / UNITS : 1);
  const radius = $derived((HANDLE_PIXELS * unit) / pixelsToAUnit);
  const first = (corner: number) => corner - Math.floor(corner / grid.square + 0.25) * grid.square;
  const count = (extent: number, corner: number) => Math.ceil((extent - first(corner)) / grid.square - 0.05);
  const [columns, rows] = $derived(
    picture ? [count(picture.width, grid.left), count(picture.height, grid.top)] : [0, 0],
  );
  const fits = $derived(Math.min(columns, rows) >= 1 && Math.max(columns, rows) <= MOST_SIDE);
  const lines = $derived(
    Array.from({ length: Math.min(Math.max(columns, rows), 4 * MOST_SIDE) + 1 }, (_, n) => {
      const [x, y] = [grid.left, grid.top].map((corner) => first(corner) + n * grid.square);
      return (n <= columns ? `M${x} 0V${picture?.height}` : "") + (n <= rows ? `M0 ${y}H${picture?.width}` : "");
    }).join(""),
  );

  onMount(() => {
    const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
    image.onerror = () => cancel("The picture is cut off or damaged, or is not a PNG, JPEG or WebP.");
    image.onload = () => {
      const { width, height, src: url } = image;
      if (Math.max(width, height) > MOST_PIXELS)
        return cancel(`The picture is ${width} by ${height} pixels, and the most is ${MOST_PIXELS} a side.`);
      picture = { url, width, height };
      // Map makers often put the size in the name, as in "Crypt 30x20.jpg".
      const named = Number(file.name.match(/(?<!\d)(\d{1,3}) ?[x×] ?\d{1,3}(?!\d)/i)?.[1]);
      spread(named > 0 && named <= MOST_SIDE ? named : GUESSED_ACROSS);
    };
    return () => URL.revokeObjectURL(image.src);
  });

  /** This fits so many squares from edge to edge. */
  function spread(across: number) {
    if (!picture || !(across >= 1)) return;
    const square = picture.width / across;
    const fewest = Math.min(across, picture.height / square);
    span = Math.max(1, Math.floor(fewest / 2));
    const corner = Math.floor(fewest / 4) * square;
    grid = { square, left: corner, top: corner };
  }

  const corner = (stretching: boolean) => [grid.left, grid.top].map((at) => at + (stretching ? span * grid.square : 0));
  const pointAt = (event: PointerEvent) =>
    new DOMPoint(event.clientX, event.clientY).matrixTransform(layer!.getScreenCTM()!.inverse());

  function shift(stretching: boolean, dx: number, dy: number) {
    const within = (at: number, most: number) => Math.min(Math.max(at, 0), most);
    if (stretching) grid.square = Math.max(4, grid.square + (dx + dy) / 2 / span);
    else [grid.left, grid.top] = [within(grid.left + dx, picture!.width), within(grid.top + dy, picture!.height)];
  }

  function hold(event: PointerEvent, stretching: boolean) {
    const { x, y } = pointAt(event);
    held = { stretching, x, y };
  }

  function drag(event: PointerEvent) {
    if (!held) return;
    shift(held.stretching, pointAt(event).x - held.x, pointAt(event).y - held.y);
    hold(event, held.stretching);
  }

  const NUDGES = [
    ["Move the grid left", "←", false, -1, 0],
    ["Move the grid right", "→", false, 1, 0],
    ["Move the grid up", "↑", false, 0, -1],
    ["Move the grid down", "↓", false, 0, 1],
    ["Smaller squares", "Smaller", true, -1, -1],
    ["Larger squares", "Larger", true, 1, 1],
  ] as const;
</script>

<svelte:window onpointermove={drag} onpointerup={() => (held = undefined)} onpointercancel={() => (held = undefined)} />

{#if picture}
  {const { url, width, height } = $derived(picture)}
  <MapLayout>
    {#snippet stage()}
      <Viewport width={width / unit} height={height / unit} zoomed={(pixels) => (pixelsToAUnit = pixels)}>
        <g bind:this={layer} transform="scale({1 / unit})">
          <image href={url} {width} {height} />
          <path d={lines} stroke="#000" stroke-opacity="0.5" stroke-width={radius / 9} />
          <path d={lines} stroke="#5ff" stroke-width={radius / 22} />
          {#each [false, true] as stretching (stretching)}
            <g
              class="handle panzoom-exclude"
              role="presentation"
              transform="translate({corner(stretching)}) scale({radius})"
              onpointerdown={(event) => hold(event, stretching)}
            >
              <rect x="-1" y="-1" width="2" height="2" rx={stretching ? 0.15 : 1} />
              <path d="M-1 0h0.7M1 0h-0.7M0-1v0.7M0 1v-0.7" />
            </g>
          {/each}
        </g>
      </Viewport>
    {/snippet}

    <h2>Line the grid up</h2>
    <p class="faint">
      Give a number if you know one. Or drag the round handle onto a corner of a square, then drag the square handle
      until the lines match. Zoom in to be exact.
    </p>
    <div class="pair">
      <label class="field">
        Squares across
        <input
          type="number"
          min="1"
          step="any"
          value={+(width / grid.square).toFixed(2)}
          onchange={(event) => spread(event.currentTarget.valueAsNumber)}
        />
      </label>
      <label class="field">
        Pixels to a square
        <input
          type="number"
          min="4"
          step="any"
          value={+grid.square.toFixed(2)}
          onchange={(event) => spread(width / Math.max(4, event.currentTarget.valueAsNumber))}
        />
      </label>
    </div>
    <div class="row">
      {#each NUDGES as [label, text, stretching, dx, dy] (label)}
        <button class="button" aria-label={label} data-repeats onclick={() => shift(stretching, dx, dy)}>{text}</button>
      {/each}
    </div>
    <p class={{ bad: !fits }} role="status">
      {columns} by {rows} squares{fits ? "" : `, and the most is ${MOST_SIDE} each way`}
    </p>
    <div class="row">
      <button class="button primary" disabled={busy || !fits} onclick={() => done(grid)}>Use this grid</button>
      <button class="button" disabled={busy} onclick={() => cancel("")}>Cancel</button>
    </div>
  </MapLayout>
{/if}

<style>
  .handle {
    fill: #ffffff30;
    stroke: #ffb02e;
    stroke-width: 0.14;
    cursor: move;
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 6px;
  }
</style>
