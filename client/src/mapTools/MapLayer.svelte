<script lang="ts">
  import { untrack } from "svelte";
  import { listen } from "./gestures";
  import { colorOf, nameOf } from "./people";
  import { pathOf, type Point } from "./strokes";
  import type { MapTools } from "./tools.svelte";

  /**
   * This draws sketches, pings and the ruler inside any map's SVG, and listens on the nearest `data-map-frame`.
   * `project` turns a point of the surface into the SVG's units, and `unproject` turns it back.
   */
  type Props = {
    tools: MapTools;
    /** These are the left, top, right and bottom. */
    bounds: number[];
    /** This is the height of a label, in the SVG's units. */
    lettering?: number;
    /** An arrow key moves this far. */
    stride?: Point;
    project?: (point: Point) => Point;
    unproject?: (point: Point) => Point;
    /** This brings a point into view, or with `look` to the middle. Without it, the frame is scrolled. */
    bring?: (point: Point, look: boolean) => void;
  };
  const same = (point: Point) => point;
  let { tools, bounds, lettering = 0.6, stride = [1, 1], project = same, unproject = same, bring }: Props = $props();

  const RESCALE_MS = 120;
  const EDGE = 30;
  let probe: SVGRectElement;
  /** Pings and the ruler keep their size on the screen, so they are scaled by the SVG's units to a pixel. */
  let pixel = $state(0);
  const { screen } = $derived(tools);
  const pings = $derived(screen.pings.filter(({ surface }) => surface === tools.surface()));
  const sketches = $derived(tools.sketches.filter(({ id }) => !tools.rubbed.includes(id)));
  const drafts = $derived([...tools.unsaved, ...(tools.held === "sketch" && tools.stroke ? [tools.stroke] : [])]);
  const drawn = (lines: Point[][]) => lines.map((line) => pathOf(line.map(project))).join("");
  const frame = () => probe.closest<HTMLElement>("[data-map-frame]")!;
  const clamped = (point: Point) =>
    point.map((at, axis) => Math.max(bounds[axis], Math.min(bounds[axis + 2] - 0.01, at))) as Point;

  function pointAt([x, y]: Point) {
    const { left, top, width } = probe.getBoundingClientRect();
    const point = unproject([(x - left) / width, (y - top) / width]);
    return { at: clamped(point), inside: String(point) === String(clamped(point)) };
  }

  function pixelOf(point: Point): Point {
    const { left, top, width } = probe.getBoundingClientRect();
    return [left + project(point)[0] * width, top + project(point)[1] * width];
  }

  function middle(): Point {
    const { left, top, width, height } = frame().getBoundingClientRect();
    const { at } = pointAt([left + width / 2, top + height / 2]);
    return clamped(at.map((place, axis) => (Math.floor(place / stride[axis]) + 0.5) * stride[axis]) as Point);
  }

  function labelAt(point: Point) {
    const [x, y] = pixelOf(point);
    return [...probe.parentElement!.querySelectorAll<SVGElement>("[data-label]")].find((label) => {
      const { left, top, right, bottom } = label.getBoundingClientRect();
      return x >= left && x <= right && y >= top && y <= bottom;
    })?.dataset.label;
  }

  function show(point: Point, look: boolean) {
    if (bring) return bring(point, look);
    const [[x, y], { left, top, right, bottom }] = [pixelOf(point), frame().getBoundingClientRect()];
    if (look || x < left + EDGE || x > right - EDGE || y < top + EDGE || y > bottom - EDGE)
      frame().scrollBy(x - (left + right) / 2, y - (top + bottom) / 2);
  }

  $effect(() => {
    tools.layout = {
      pixel: () => {
        const { left, top, width } = probe.getBoundingClientRect();
        const [x, y] = pixelOf(middle());
        const across = (at: number) => unproject([(at - left) / width, (y - top) / width])[0];
        return Math.abs(across(x + 1) - across(x));
      },
      middle,
      step: (from, by) => clamped(from.map((at, axis) => at + by[axis] * stride[axis]) as Point),
      labelAt,
    };
    return listen(frame(), tools, pointAt);
  });

  $effect(() => void frame().toggleAttribute("data-drawing", tools.inUse));

  const passing = $derived(pings.length > 0 || !!tools.held);
  $effect(() => {
    if (!passing) return;
    const rescale = () => (pixel = 1 / (probe.getBoundingClientRect().width || Infinity));
    rescale();
    const timer = setInterval(rescale, RESCALE_MS);
    return () => clearInterval(timer);
  });

  // The pause lets a phone come back to the map's tab first.
  const looked = $derived(pings.findLast(({ look }) => look));
  const lookedId = $derived(looked?.id);
  $effect(() => {
    if (!lookedId) return;
    const timer = setTimeout(
      show,
      RESCALE_MS,
      untrack(() => looked!.at),
      true,
    );
    return () => clearTimeout(timer);
  });
  $effect(() => void (tools.cursor && untrack(() => show(tools.cursor!, false))));
</script>

{#snippet line(path: string, color: string, secret: boolean)}
  <g class="line" stroke-dasharray={secret ? `${lettering * 0.3} ${lettering * 0.45}` : undefined}>
    <path d={path} class="outline" stroke-width={lettering * 0.28} />
    <path d={path} stroke={color} stroke-width={lettering * 0.16} />
  </g>
{/snippet}

<g class="marks" aria-hidden="true">
  <rect bind:this={probe} width="1" height="1" fill="none" />
  {#each sketches as { id, person, lines, text, secret, fogged } (id)}
    <g class={["sketch", { secret, fogged }]}>
      {#if text}
        <!-- Text is drawn large and scaled down, since browsers round tiny font sizes up. -->
        <text
          data-label={id}
          transform="translate({project(lines[0][0])}) scale({lettering / 18})"
          fill={colorOf(screen, person)}
        >
          {text}{secret ? " (secret)" : fogged ? " (in fog)" : ""}
        </text>
      {:else}
        {@render line(drawn(lines), colorOf(screen, person), secret)}
      {/if}
    </g>
  {/each}
  {#if drafts.length}{@render line(drawn(drafts), colorOf(screen, screen.me), tools.secret)}{/if}
  {#if tools.ruler}
    {const { start, end, text } = $derived(tools.ruler!)}
    <g class="ruler">
      <g class="line">
        <path class="outline" d={drawn([[start, end]])} stroke-width={pixel * 7} />
        <path d={drawn([[start, end]])} stroke="#fff" stroke-width={pixel * 3} />
      </g>
      <g transform="translate({project(start)}) scale({pixel})"><circle class="dot" r="5" fill="#fff" /></g>
      <g transform="translate({project(end)}) scale({pixel})">
        <circle class="dot" r="5" fill="#fff" />
        <text y="-34" fill="#fff">{text}</text>
      </g>
    </g>
  {/if}
  {#each pings as { id, person, at } (id)}
    <g class="ping" transform="translate({project(at)}) scale({pixel})" color={colorOf(screen, person)}>
      <g class="line ring"><circle class="outline" r="22" stroke-width="8" /><circle r="22" class="bright" /></g>
      <circle class="dot" r="5" fill="currentColor" />
      <text y={at[1] - bounds[1] < (bounds[3] - bounds[1]) / 5 ? 40 : -38} fill="currentColor">
        {nameOf(screen, person)}
      </text>
    </g>
  {/each}
  {#if tools.cursor ?? tools.labeling}
    <g class="line" transform="translate({project((tools.labeling ?? tools.cursor)!)}) scale({pixel})" color="#fff">
      <path class="outline" d="M-12 0h24M0-12v24" stroke-width="7" /><path class="bright" d="M-12 0h24M0-12v24" />
    </g>
  {/if}
</g>

<style>
  :global([data-map-frame]) {
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
  }
  /* Two fingers still move a map that scrolls. */
  :global([data-map-frame][data-drawing]) {
    touch-action: pinch-zoom;
  }
  :global([data-map-frame][data-drawing]),
  :global([data-map-frame][data-drawing] :not(.button, .button *)) {
    cursor: crosshair !important;
  }
  .marks {
    pointer-events: none;
  }
  .line {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .outline,
  .dot,
  text {
    stroke: #1d1408;
  }
  .bright {
    stroke: currentColor;
    stroke-width: 3.5;
  }
  .dot {
    stroke-width: 2;
  }
  .fogged,
  .secret {
    opacity: 0.8;
  }
  text {
    stroke-width: 5;
    stroke-linejoin: round;
    paint-order: stroke;
    font: 700 18px var(--book);
    text-anchor: middle;
    dominant-baseline: central;
  }
  @media (prefers-reduced-motion: no-preference) {
    .ring {
      animation: closing 0.55s ease-out 3;
    }
  }
  @keyframes closing {
    from {
      opacity: 0.2;
      scale: 3;
    }
  }
</style>
