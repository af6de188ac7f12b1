<script lang="ts">
  import MapLayer from "../../mapTools/MapLayer.svelte";
  import ToolControl from "../../mapTools/ToolControl.svelte";
  import { MapTools } from "../../mapTools/tools.svelte";
  import { useTable } from "../../table/connection.svelte";
  import { iconUrl } from "../../ui/icons";
  import type { HexView, RegionView } from "../../wire";
  import { compendium } from "../compendium";
  import { useFocus } from "../focus.svelte";
  import { xy } from "../map/squares";
  import { HEX, middle, RISE } from "./hexes";
  import { lineThrough } from "./regionInk";
  import RegionInk from "./RegionInk.svelte";

  /** This draws a region as an inked map, a hex to the unit. Tapping one shows the way there. */
  let { region, leader }: { region: RegionView; leader: string } = $props();

  const focus = useFocus();
  const tools = new MapTools(useTable(), () => "region", { sketches: true, ruler: true });
  const [width, height] = $derived(xy(region.hexes.at(-1)!.hex).map((n, axis) => (axis ? n * RISE + 1.45 : n + 1.5)));
  const find = (hex?: number | null) => region.hexes.find((shown) => shown.hex === hex);
  const way = $derived.by(() => {
    const hexes = [];
    for (let at = find(focus.square); at?.leagues; at = find(at.before)) hexes.unshift(at.hex);
    return hexes.length ? [region.at, ...hexes] : [];
  });
  const places = $derived(region.hexes.flatMap(({ hex, place }) => (place ? [{ hex, ...place }] : [])));
  const name = ({ place, land }: HexView) => place?.name ?? compendium.lands[land]?.label ?? "Unknown land";

  // Names are about 12 pixels high on a small map, and no more than 19 on a large one.
  let [across, down] = $state([0, 0]);
  const pixelsAHex = $derived(Math.max(30, Math.min(across / (width + 0.6), down / (height + 0.5))));
  const letterSize = $derived(Math.min(Math.max(0.27, 12 / pixelsAHex), 19 / pixelsAHex));

  /** A long name is lettered on two lines, so that it stays clear of its neighbors. */
  function lettering(text: string) {
    const gaps = [...text.matchAll(/ /g)].map(({ index }) => index);
    const [gap] = gaps.toSorted((a, b) => Math.abs(a - text.length / 2) - Math.abs(b - text.length / 2));
    return text.length > 13 && gap ? [text.slice(0, gap), text.slice(gap + 1)] : [text];
  }
  const anchor = (x: number) => (x < 1.1 ? "start" : x > width - 1.1 ? "end" : "middle");
  const SHIFTS = { start: -36, middle: 0, end: 36 };

  // The party stands beside a place's emblem, and not on it.
  const [partyX, partyY] = $derived(
    middle(region.at).map((at, axis) => at + (find(region.at)?.place ? [0.3, -0.26][axis] : 0)),
  );
</script>

<div
  class="chart"
  data-map-frame
  data-pans
  bind:clientWidth={across}
  bind:clientHeight={down}
  {@attach (chart) =>
    void (region.at + 1 && chart.querySelector(".party")?.scrollIntoView({ block: "nearest", inline: "nearest" }))}
>
  <svg
    viewBox="-0.3 -0.25 {width + 0.6} {height + 0.5}"
    style:min-width="{width * 30}px"
    style:min-height="{height * 30}px"
    role="group"
    aria-label="The region"
  >
    <RegionInk hexes={region.hexes} />
    {#each region.hexes as hex (hex.hex)}
      <path
        class="hex"
        d={HEX}
        transform="translate({middle(hex.hex)})"
        role="button"
        tabindex={hex.place ? 0 : -1}
        aria-label="{name(hex)}{hex.hex === region.at
          ? ', where the party is'
          : hex.leagues
            ? `, ${hex.leagues} leagues away`
            : ''}"
        onclick={() => focus.pick(focus.square === hex.hex ? undefined : hex.hex)}
        onkeydown={(event) => event.key === "Enter" && focus.pick(hex.hex)}
      />
    {/each}
    <g class="over">
      <path class="route" d={lineThrough(region.route, -0.07)} />
      <path class="way" d={lineThrough(way)} />
      {#if find(focus.square)}<path class="picked" d={HEX} transform="translate({middle(focus.square!)})" />{/if}
      {#each places as { hex, icon } (hex)}
        <g transform="translate({middle(hex)})">
          <circle class="clearing" r="0.36" />
          <use href={iconUrl(icon)} x="-0.29" y="-0.31" width="0.58" height="0.58" />
        </g>
      {/each}
      {#each places as { hex, name } (hex)}
        {const side = $derived(anchor(middle(hex)[0]))}
        <!-- Text is drawn large and scaled down, since browsers round tiny font sizes up. -->
        <text
          transform="translate({middle(hex)}) translate(0 {0.3 + letterSize * 0.8}) scale({letterSize / 20})"
          text-anchor={side}
        >
          {#each lettering(name) as line, index (index)}<tspan x={SHIFTS[side]} y={index * 17}>
              {line}&nbsp;
            </tspan>{/each}
        </text>
      {/each}
      <g class="party" style:transform="translate({partyX}px, {partyY}px)">
        <circle r="0.29" />
        <use href={iconUrl(leader)} x="-0.21" y="-0.21" width="0.42" height="0.42" />
      </g>
    </g>
    <MapLayer {tools} bounds={[0, 0, width, height]} lettering={0.3} stride={[0.5, RISE / 2]} />
  </svg>
</div>
<svg class="compass" viewBox="-20 -28 40 48" aria-hidden="true">
  <circle r="9" />
  <path d="M0-17l3 14l14 3l-14 3l-3 14l-3-14l-14-3l14-3z" />
  <path class="shaded" d="M0-17l3 14l-3 3h17l-14 3l-3-3v17l-3-14l3-3h-17l14-3l3 3zM-3-19v-8h1l4 6v-6h1v8h-1l-4-6v6z" />
</svg>
<ToolControl {tools} />

<style>
  /* The map is a thing on the table, so by night it is the same ink on the same parchment, by a dimmer light. */
  .chart {
    --ink: #3a2a18;
    --parchment: #f0e1bb;
    --water: #b4cfd0;
    --ripple: #4f7f94;
    --red-ink: #9c2a16;
    position: absolute;
    inset: clamp(4px, 2cqmin, 14px);
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    overflow: auto;
    border: 5px solid transparent;
    border-radius: 3px;
    outline: 3px double #3a2a1899;
    outline-offset: -7px;
    background:
      radial-gradient(ellipse at 18% 80%, #a8793520, transparent 40%),
      radial-gradient(ellipse at 85% 15%, #a879351c, transparent 35%),
      radial-gradient(ellipse, transparent 55%, #8a5a2250) border-box var(--parchment);
    box-shadow: 0 3px 12px #0009;
    color: var(--ink);
  }
  @media (prefers-color-scheme: dark) {
    .chart {
      --ink: #24180c;
      --parchment: #c4aa78;
      --water: #8aa5a2;
      --ripple: #3a6272;
      --red-ink: #7d1a0a;
    }
  }
  .chart > svg {
    width: 100%;
    height: 100%;
  }
  .hex {
    fill: transparent;
    stroke: #3a2a180c;
    stroke-width: 0.015;
    cursor: pointer;
    outline: none;
  }
  .hex:hover {
    fill: #fff3;
  }
  .hex:focus-visible,
  .picked {
    stroke: var(--red-ink);
    stroke-width: 0.06;
  }
  .over {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }
  .route {
    stroke: var(--red-ink);
    stroke-width: 0.055;
    stroke-dasharray: 0.14 0.11;
  }
  .way {
    stroke: #1f4a70;
    stroke-width: 0.1;
    stroke-dasharray: 0.01 0.19;
  }
  .clearing {
    fill: var(--parchment);
    opacity: 0.75;
  }
  text {
    fill: var(--ink);
    stroke: var(--parchment);
    stroke-width: 4.5;
    paint-order: stroke;
    font: italic 700 20px var(--book);
  }
  .party {
    color: #fff8ea;
    transition: transform 0.8s;
  }
  .party circle {
    fill: var(--red-ink);
    stroke: #fff8ea;
    stroke-width: 0.05;
  }
  .compass {
    position: absolute;
    bottom: clamp(14px, 4cqmin, 28px);
    left: clamp(14px, 4cqmin, 28px);
    width: clamp(26px, 11cqmin, 64px);
    fill: none;
    stroke: #3a2a18;
    stroke-width: 0.7;
    opacity: 0.7;
    pointer-events: none;
  }
  .shaded {
    fill: #3a2a18;
    stroke: none;
  }
</style>
