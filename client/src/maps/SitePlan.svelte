<script lang="ts">
  import { listOf, type Data } from "../homebrew/data";
  import { compendium } from "../multiverse/compendium";
  import Terrain from "../multiverse/map/Terrain.svelte";
  import Viewport from "../multiverse/map/Viewport.svelte";
  import { iconUrl } from "../ui/icons";

  /** This draws a site as its referee sees it, with its notes numbered. */
  let { site }: { site: Data } = $props();

  const rows: string[] = $derived(String(site.map).trim().split(/\s+/));
  const isTerrain = (sign: string) => sign in compendium.terrains;
  const under = (sign: string) => (isTerrain(sign) ? sign : site.key?.[sign]?.secret_door ? "#" : ".");
  const ground = $derived(rows.map((row) => [...row].map(under).join("")).join("\n"));
  const marks = $derived(
    rows.flatMap((row, y) => [...row].flatMap((sign, x) => (isTerrain(sign) ? [] : [{ x, y, ...markOf(sign) }]))),
  );

  function markOf(sign: string): { icon: string; number?: string; foe?: boolean } {
    const [placing, way] = [site.key?.[sign], listOf(site.ways).find(({ at }) => at === sign)];
    if (way) return { icon: way.icon, number: String(way.label).match(/\((.+)\)$/)?.[1] };
    if (placing?.secret_door) return { icon: "secret-door" };
    return placing ? { icon: placing.hazard ? "wolf-trap" : "claw-slashes", foe: true } : { icon: "flying-flag" };
  }
</script>

<Viewport width={rows[0].length} height={rows.length} framed={[0, 0, rows[0].length, rows.length]}>
  <Terrain {ground} walls={listOf(site.walls)} />
  {#each marks as { x, y, icon, number, foe } (`${x},${y}`)}
    <g transform="translate({x} {y})" class={{ foe }}>
      <circle cx="0.5" cy="0.5" r="0.46" />
      {#if number}<text x="0.5" y="0.72">{number}</text>
      {:else}<use href={iconUrl(icon)} x="0.17" y="0.17" width="0.66" height="0.66" />{/if}
    </g>
  {/each}
</Viewport>

<style>
  g {
    color: var(--friend);
  }
  .foe {
    color: var(--bad);
  }
  circle {
    fill: var(--raised);
    stroke: currentColor;
    stroke-width: 0.06;
  }
  text {
    fill: currentColor;
    font-size: 0.65px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
