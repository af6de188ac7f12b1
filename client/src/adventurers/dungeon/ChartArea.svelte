<script lang="ts">
  import { iconUrl } from "../../ui/icons";
  import type { AreaView } from "../../wire";

  let { area, here, party }: { area: AreaView; here: boolean; party: string[] } = $props();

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
  const marks = $derived(here ? party : [area.occupied ? "claw-slashes" : area.icon].filter(Boolean));
  const step = $derived(Math.min(26, (width - 10) / Math.max(1, marks.length)));
</script>

<path class="rock" d={outline} />
<path class={["wall", area.safety, { here }]} d={outline} />
<path d={outline} fill="url(#flagstones)" />
{#if area.features.includes("water")}<path d={outline} fill="#4a8bb5" opacity="0.3" />{/if}
{#each area.features.includes("columns") ? [-0.34, 0.34] : [] as across (across)}
  {#each [-0.2, 0.2] as down (down)}<circle cx={across * width} cy={down * height} r="3.5" fill="var(--faint)" />{/each}
{/each}
{#each marks as icon, index (index)}
  <use
    class={{ here, bad: area.occupied }}
    href={iconUrl(icon)}
    x={(index - marks.length / 2) * step}
    y={-step / 2 - 5}
    width={step}
    height={step}
  />
{/each}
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
  use.here {
    color: var(--friend);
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
