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
  import { HEX, middle, RISE, TINTS } from "./hexes";

  /** This draws a region, a hex to the unit. Tapping one shows the way there. */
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
  const name = ({ place, land }: HexView) => place?.name ?? compendium.lands[land]?.label ?? "Unknown land";
</script>

<div
  class="chart"
  data-map-frame
  {@attach (chart) =>
    void (region.at + 1 && chart.querySelector(".party")?.scrollIntoView({ block: "nearest", inline: "nearest" }))}
>
  <svg viewBox="-0.3 0 {width + 0.6} {height}" style:min-width="{width * 32}px" role="group" aria-label="The region">
    {#each region.hexes as hex (hex.hex)}
      <g
        transform="translate({middle(hex.hex)})"
        class={{ unseen: hex.unseen }}
        role="button"
        tabindex={hex.place ? 0 : -1}
        aria-label="{name(hex)}{hex.hex === region.at
          ? ', where the party is'
          : hex.leagues
            ? `, ${hex.leagues} leagues away`
            : ''}"
        onclick={() => focus.pick(focus.square === hex.hex ? undefined : hex.hex)}
        onkeydown={(event) => event.key === "Enter" && focus.pick(hex.hex)}
      >
        <path class="hex" d={HEX} fill={TINTS[hex.land] ?? "var(--floor)"} />
        {#if hex.place}
          <circle r="0.36" />
          <use class="place" href={iconUrl(hex.place.icon)} x="-0.27" y="-0.27" width="0.54" height="0.54" />
        {:else if hex.land}
          <use href={iconUrl(compendium.lands[hex.land].icon)} x="-0.26" y="-0.26" width="0.52" height="0.52" />
        {/if}
      </g>
    {/each}
    <g class="over">
      {#if way.length}<path class="way" d="M{way.map(middle).join('L')}" />{/if}
      {#if find(focus.square)}<path class="picked" d={HEX} transform="translate({middle(focus.square!)})" />{/if}
      {#each region.hexes.filter(({ place }) => place) as { hex, place } (hex)}
        <!-- Text is drawn large and scaled down, since browsers round tiny font sizes up. -->
        <text
          transform="translate({middle(hex)}) translate(0 0.62) scale(0.0135)"
          text-anchor={middle(hex)[0] < 1.1 ? "start" : middle(hex)[0] > width - 1.1 ? "end" : "middle"}
          x={middle(hex)[0] < 1.1 ? -45 : middle(hex)[0] > width - 1.1 ? 45 : 0}
        >
          {place?.name}
        </text>
      {/each}
      <g class="party" style:transform="translate({middle(region.at)[0]}px, {middle(region.at)[1]}px)">
        <circle r="0.33" />
        <use href={iconUrl(leader)} x="-0.24" y="-0.24" width="0.48" height="0.48" />
      </g>
    </g>
    <MapLayer {tools} bounds={[0, 0, width, height]} lettering={0.3} stride={[0.5, RISE / 2]} />
  </svg>
</div>
<ToolControl {tools} />

<style>
  .chart {
    display: grid;
    height: 100%;
    overflow: auto;
  }
  svg {
    width: 100%;
    height: 100%;
    min-height: 0;
    color: #2b211899;
  }
  [role="button"] {
    cursor: pointer;
    outline: none;
  }
  .hex {
    stroke: #2b211866;
    stroke-width: 0.025;
  }
  .unseen .hex {
    fill-opacity: 0.45;
    stroke: var(--rule);
    stroke-dasharray: 0.06 0.06;
  }
  :focus-visible .hex,
  .picked {
    stroke: var(--accent);
    stroke-width: 0.08;
  }
  circle {
    fill: var(--raised);
    stroke: var(--ink);
    stroke-width: 0.04;
  }
  .place {
    color: var(--accent);
  }
  .over {
    fill: none;
    pointer-events: none;
  }
  .way {
    stroke: var(--accent);
    stroke-width: 0.11;
    stroke-dasharray: 0.02 0.2;
    stroke-linecap: round;
  }
  text {
    fill: var(--ink);
    stroke: var(--paper);
    stroke-width: 5;
    paint-order: stroke;
    font: 700 20px var(--book);
  }
  .party {
    color: var(--paper);
    transition: transform 0.8s;
  }
  .party circle {
    fill: var(--friend);
    stroke: var(--gold);
    stroke-width: 0.08;
  }
</style>
