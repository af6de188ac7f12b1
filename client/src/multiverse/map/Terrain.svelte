<script lang="ts">
  import { backdrop } from "../../maps/backdrop.svelte";
  import { segments } from "../../maps/segments";
  import { iconUrl } from "../../ui/icons";
  import type { MapView } from "../../wire";
  import { compendium } from "../compendium";
  import { each, outline, runsOf, shape, xy } from "./squares";

  /** The rows come as one string, so that nothing is redrawn unless the ground has changed. */
  type Props = { ground: string; map?: MapView; walls?: number[][]; windows?: number[][]; pictured?: boolean };
  let {
    ground,
    map,
    walls = map?.walls ?? [],
    windows = map?.windows ?? [],
    pictured = !!map?.picture && backdrop.shown,
  }: Props = $props();

  const rows = $derived(ground.split("\n"));
  const FILLS = { ":": "rubble", ";": "thicket", "~": "water", ",": "shallows", _: "pit", "!": "drop", "%&": "warded" };
  const known = $derived(shape(runsOf(rows, "^ ")));
  const rock = $derived(runsOf(rows, "#"));
</script>

<defs>
  <pattern id="grid" width="1" height="1" patternUnits="userSpaceOnUse">
    <path d="M0 1V0H1" fill="none" stroke="var(--faint)" stroke-opacity="0.35" stroke-width="0.04" />
  </pattern>
  <pattern id="rock" width="0.3" height="0.3" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
    <rect width="0.3" height="0.3" fill="var(--rule)" />
    <path d="M0.15 0v0.3" stroke="var(--faint)" stroke-width="0.06" />
  </pattern>
  <pattern id="rubble" width="1" height="1" patternUnits="userSpaceOnUse">
    <path
      d="M.15.35l.12-.16.16.1-.05.15zM.55.3l.2-.1.1.18-.2.08zM.3.72l.15-.14.2.1-.1.18zM.75.7l.12.03-.05.12z"
      fill="var(--rule)"
      stroke="var(--faint)"
      stroke-width="0.025"
    />
  </pattern>
  <pattern id="thicket" width="1" height="1" patternUnits="userSpaceOnUse">
    <rect width="1" height="1" fill="#5b8a4a55" />
    <path
      d="M.3.5l-.12-.25M.3.5v-.3M.3.5l.13-.24M.7.9l-.12-.25M.7.9v-.3M.7.9l.13-.24"
      stroke="var(--good)"
      stroke-width="0.04"
    />
  </pattern>
  <pattern id="water" width="1" height="0.5" patternUnits="userSpaceOnUse">
    <rect width="1" height="0.5" fill="#4a8bb588" />
    <path
      d="M0 .25q.125-.12.25 0t.25 0t.25 0t.25 0"
      fill="none"
      stroke="var(--friend)"
      stroke-opacity="0.6"
      stroke-width="0.03"
    />
  </pattern>
  <pattern id="shallows" width="1" height="1" patternUnits="userSpaceOnUse">
    <rect width="1" height="1" fill="#4a8bb540" />
    <path d="M.25 .5q.125-.12.25 0t.25 0" fill="none" stroke="var(--friend)" stroke-width="0.03" />
  </pattern>
  <pattern id="warded" width="0.5" height="0.5" patternUnits="userSpaceOnUse">
    <rect width="0.5" height="0.5" fill="#8060a844" />
    <path d="M.17.17l.16.16m0-.16l-.16.16" stroke="#8060a8" stroke-width="0.04" />
  </pattern>
  <pattern id="pit" width="1" height="1" patternUnits="userSpaceOnUse">
    <rect width="1" height="1" fill="#3d2c1c" />
    <path d="M.36.44l.14.14.14-.14" fill="none" stroke="#8a6c48" stroke-width="0.05" />
  </pattern>
  <pattern id="drop" width="1" height="1" patternUnits="userSpaceOnUse">
    <rect width="1" height="1" fill="#141a28" />
    <path d="M.36.34l.14.14.14-.14M.36.54l.14.14.14-.14" fill="none" stroke="#46557a" stroke-width="0.05" />
  </pattern>
</defs>
{#if !pictured}<path d={known} fill="color-mix(in srgb, var(--glow) 55%, var(--floor))" />{/if}
<path d={known} fill="url(#grid)" />
{#each Object.entries(FILLS) as [signs, name] (name)}
  <path d={shape(runsOf(rows, signs))} fill="url(#{name})" />
{/each}
<path class="edge" d={outline(runsOf(rows, "_!"))} stroke-dasharray="0.12 0.08" />
<path d={shape(rock)} fill="url(#rock)" fill-opacity={pictured ? 0.35 : 1} />
<path class={["edge", { pictured }]} d={outline(rock)} />
<path class={["edge", "thin", { pictured, fogged: ground.includes(" ") }]} d={segments(walls)} />
<path class="edge thin window" d={segments(windows)} />
<path class={["shut", { pictured }]} d={shape(runsOf(rows, "+"))} />
{#each Object.entries({ "+": "door", "'": "open", "=": "cover", "*": "fire", ">": "exit" }) as [sign, name] (sign)}
  {#each each(runsOf(rows, sign)).map(xy) as [x, y] (`${x},${y}`)}
    <use
      class={[name, { pictured }]}
      href={iconUrl(compendium.terrains[sign].icon!)}
      x={x + 0.1}
      y={y + 0.1}
      width="0.8"
      height="0.8"
    />
  {/each}
{/each}

<style>
  .edge {
    fill: none;
    stroke: var(--ink);
    stroke-width: 0.09;
    stroke-linecap: square;
  }
  .thin {
    stroke-width: 0.14;
    stroke-linecap: round;
  }
  .edge.pictured {
    stroke: #16110c;
    stroke-width: 0.09;
  }
  /* Against fog, it stands in for the part of the painted wall that was masked away. */
  .pictured.fogged {
    stroke: #574e42;
    stroke-width: 0.2;
  }
  .window {
    stroke: #58b4e8;
    stroke-width: 0.08;
  }
  .shut {
    fill: #a9743a;
    stroke: var(--ink);
    stroke-width: 0.06;
  }
  .shut.pictured {
    fill: #d9a566;
    fill-opacity: 0.55;
    stroke: #2b1a0a;
    stroke-width: 0.03;
  }
  .door {
    color: #2b1a0a;
  }
  .open,
  .cover {
    color: var(--faint);
  }
  .open.pictured {
    color: #f7efdc;
    opacity: 0.55;
  }
  .fire {
    color: #e07b1a;
  }
  .exit {
    color: var(--good);
    opacity: 0.6;
  }
</style>
