<script lang="ts">
  import { heroColor, ON_HERO } from "../../ui/heroColors";
  import { iconUrl } from "../../ui/icons";
  import type { AreaView, Sheet } from "../../wire";

  let { area, here, party }: { area: AreaView; here: boolean; party: Sheet[] } = $props();

  const ROOMS = { small: [74, 54], medium: [92, 62], large: [108, 70] };
  const [width, height] = $derived(
    area.kind === "hall" ? [116, 40] : area.kind === "chamber" ? [120, 80] : ROOMS[area.size],
  );
  // Chambers and crossings have their corners cut.
  const outline = $derived.by(() => {
    const [x, y] = [width / 2, height / 2];
    if (area.features.includes("round")) return `M${-x} 0a${x} ${y} 0 1 0 ${width} 0a${x} ${y} 0 1 0 ${-width} 0Z`;
    const cut = { chamber: 16, intersection: 20, hall: 0, room: 0, stairs: 0 }[area.kind];
    return `M${cut - x} ${-y}H${x - cut}L${x} ${cut - y}V${y - cut}L${x - cut} ${y}H${cut - x}L${-x} ${y - cut}V${cut - y}Z`;
  });
  const mark = $derived(area.occupied ? "claw-slashes" : area.icon);
  // A large party stands shoulder over shoulder, so that each emblem keeps its size.
  const step = $derived(Math.min(25, (width - 26) / Math.max(1, party.length - 1)));
</script>

<path class="rock" d={outline} />
<path class={["wall", area.safety, { here }]} d={outline} />
<path d={outline} fill="url(#flagstones)" />
{#if area.features.includes("water")}<path d={outline} fill="#4a8bb5" opacity="0.3" />{/if}
{#each area.features.includes("columns") ? [-0.34, 0.34] : [] as across (across)}
  {#each [-0.2, 0.2] as down (down)}<circle cx={across * width} cy={down * height} r="3.5" fill="var(--faint)" />{/each}
{/each}
{#if here}
  {#each party as { id, name, icon }, index (id)}
    <g
      transform="translate({(index - (party.length - 1) / 2) * step} -6)"
      color={ON_HERO}
      data-figure={name}
      data-acting
    >
      <circle r="12" fill={heroColor(id)} stroke={ON_HERO} />
      <use href={iconUrl(icon)} x="-9" y="-9" width="18" height="18" />
    </g>
  {/each}
{:else if mark}
  <use class={{ bad: area.occupied }} href={iconUrl(mark)} x="-13" y="-18" width="26" height="26" />
{/if}
<text class="safety {area.safety}" y={height / 2 - 5}>
  {area.safety}{area.way_out && area.size !== "small" ? " · way out" : ""}
</text>
<text class="name" y={height / 2 + 16}>{area.name}</text>

<style>
  .rock {
    fill: none;
    stroke: url(#hatching);
    stroke-width: 16;
    stroke-linejoin: round;
  }
  .wall {
    fill: var(--raised);
    stroke: var(--ink);
    stroke-width: 3;
    stroke-linejoin: round;
  }
  .wall.safe {
    fill: color-mix(in srgb, var(--good) 14%, var(--raised));
  }
  .wall.dangerous {
    fill: color-mix(in srgb, var(--bad) 11%, var(--raised));
  }
  .wall.here {
    stroke: var(--accent);
    stroke-width: 4;
    filter: drop-shadow(0 0 10px var(--gold));
  }
  text {
    fill: var(--ink);
    text-anchor: middle;
  }
  .name {
    font: 700 13px var(--book);
    paint-order: stroke;
    stroke: var(--floor);
    stroke-width: 5;
    stroke-linejoin: round;
  }
  .safety {
    font-size: 11px;
  }
  text.safe {
    fill: var(--good);
  }
  text.dangerous {
    fill: var(--bad);
  }
</style>
