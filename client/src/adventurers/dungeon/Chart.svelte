<script lang="ts">
  import { untrack } from "svelte";
  import MapLayer from "../../mapTools/MapLayer.svelte";
  import ToolControl from "../../mapTools/ToolControl.svelte";
  import { MapTools } from "../../mapTools/tools.svelte";
  import { offers, useTable } from "../../table/connection.svelte";
  import { iconUrl } from "../../ui/icons";
  import type { AreaView, ExitView, AdventurersView } from "../../wire";
  import ChartArea from "./ChartArea.svelte";
  import ChartList from "./ChartList.svelte";

  let { view }: { view: AdventurersView } = $props();

  const table = useTable();
  const [CELL_WIDTH, CELL_HEIGHT] = [156, 120];
  const [LEAST_SCALE, MOST_SCALE] = [0.8, 1.9];
  const FARTHEST = 200;
  const DOORS = { passage: "wooden-door", down: "stairs", tower: "3d-stairs", lair: "crowned-skull" };

  const hereId = $derived(view.scene?.area);
  const hereDepth = $derived(view.chart.find((area) => area.id === hereId)!.depth);
  let depth = $derived(hereId ? hereDepth : 1);
  const depths = $derived([...new Set(view.chart.map((area) => area.depth))].sort());
  const tools = new MapTools(table, () => `level-${depth}`, { sketches: true });
  // The referee can bring everybody to another level. A ping that only points stays on its own.
  const looked = $derived(table.screen?.pings.findLast(({ look }) => look)?.surface.match(/^level-(\d+)$/)?.[1]);
  $effect(() => void (looked && untrack(() => depths).includes(Number(looked)) && (depth = Number(looked))));
  const areas = $derived(view.chart.filter((area) => area.depth === depth));
  const party = $derived(view.party.filter((who) => who.state !== "dead"));

  const center = (cell: { x: number; y: number }) => [cell.x * CELL_WIDTH, cell.y * CELL_HEIGHT];
  function end(area: AreaView, way: ExitView) {
    const [[x, y], [toX, toY]] = [center(area), center(way)];
    if (x === toX && y === toY) return [x + 44, y - 30];
    return way.to ? [toX, toY] : [x + (toX - x) * 0.68, y + (toY - y) * 0.72];
  }
  const box = $derived.by(() => {
    const spots = areas.flatMap((area) => [
      ...[-1, 1].map((side) => [center(area)[0] + side * 56, center(area)[1] + side * 40]),
      ...area.exits.map((way) => end(area, way)),
    ]);
    const [xs, ys] = [spots.map(([x]) => x), spots.map(([, y]) => y)];
    const [left, top] = [Math.min(...xs) - 30, Math.min(...ys) - 28];
    return { left, top, width: Math.max(...xs) + 30 - left, height: Math.max(...ys) + 28 - top };
  });
  let [frameWidth, frameHeight] = $state([0, 0]);
  const scale = $derived(
    Math.max(LEAST_SCALE, Math.min(MOST_SCALE, (frameWidth - 12) / box.width, (frameHeight - 12) / box.height)),
  );

  const routes = $derived(
    ["main", "elsewhere", "travel"].flatMap((group) => offers(table.questions("explore"), group)),
  );
  function tappable(subject: string) {
    const offer = routes.find(({ button }) => button.subject === subject);
    const go = () => offer && table.press(offer);
    const onkeydown = (event: KeyboardEvent) => ["Enter", " "].includes(event.key) && go();
    return (
      offer && {
        role: "button",
        tabindex: 0,
        "aria-label": `On the chart: ${offer.button.label}`,
        onclick: go,
        onkeydown,
      }
    );
  }

  // The view is centered on the party's area with its doors. It moves when they do, and otherwise stays as it was left.
  const [middleX, middleY] = $derived.by(() => {
    const area = areas.find(({ id }) => id === hereId) ?? areas[0];
    const spots = [center(area), ...area.exits.filter((way) => !way.to).map((way) => end(area, way))];
    return [box.left, box.top].map((edge, axis) => {
      const along = spots.map((spot) => spot[axis]);
      return ((Math.min(...along) + Math.max(...along)) / 2 - edge) * scale;
    });
  });
  function keepPartyInView(frame: HTMLElement) {
    frame.scrollTo(middleX - frameWidth / 2, middleY - frameHeight / 2);
  }
</script>

<div
  class="frame"
  data-map-frame
  data-pans
  bind:offsetWidth={frameWidth}
  bind:offsetHeight={frameHeight}
  {@attach keepPartyInView}
>
  <svg
    role="group"
    aria-label="Chart of the dungeon"
    viewBox="{box.left} {box.top} {box.width} {box.height}"
    width={box.width * scale}
    height={box.height * scale}
  >
    <defs>
      <pattern id="hatching" width="12" height="12" patternUnits="userSpaceOnUse" patternTransform="rotate(32)">
        <path d="M0 1h6M0 4h6M7 0v6M10 0v6M1 6v6M4 6v6M6 7h6M6 10h6" stroke="var(--faint)" stroke-width="0.7" />
      </pattern>
      <pattern id="flagstones" width="14" height="14" patternUnits="userSpaceOnUse">
        <path d="M0 0h14M0 0v14" stroke="var(--faint)" stroke-opacity="0.25" />
      </pattern>
    </defs>
    {#each ["rock", "wall", "floor"] as layer (layer)}
      {#each areas as area (area.id)}
        {#each area.exits.filter((way) => way.x !== area.x || way.y !== area.y) as way (way.id)}
          <path class={layer} d="M{center(area)}L{end(area, way)}" />
        {/each}
      {/each}
    {/each}
    {#each areas as area (area.id)}
      <g class="area" transform="translate({center(area)})" {...tappable(area.id)}>
        <ChartArea {area} here={area.id === hereId} {party} />
      </g>
    {/each}
    {#each areas as area (area.id)}
      {#each area.exits.filter((way) => !way.to) as way (way.id)}
        <g
          class={["door", { trail: way.trail || way.way !== "passage" }]}
          transform="translate({end(area, way)})"
          {...tappable(way.id)}
        >
          <circle r="18" />
          <use href={iconUrl(way.trail ? "footsteps" : DOORS[way.way])} x="-12" y="-12" width="24" height="24" />
        </g>
      {/each}
    {/each}
    <MapLayer
      {tools}
      bounds={[-FARTHEST, -FARTHEST, FARTHEST, FARTHEST]}
      lettering={15}
      stride={[0.25, 0.25]}
      project={([x, y]) => [x * CELL_WIDTH, y * CELL_HEIGHT]}
      unproject={([x, y]) => [x / CELL_WIDTH, y / CELL_HEIGHT]}
    />
  </svg>
</div>
<ToolControl {tools} />
<ChartList chart={view.chart} here={hereId} />
{#if depths.length > 1}
  <div class="levels stack">
    {#each depths as level (level)}
      <button class="button" aria-pressed={level === depth} onclick={() => (depth = level)}>
        {level ? `Level ${level}` : "Tower"}
      </button>
    {/each}
  </div>
{/if}

<style>
  .frame {
    position: absolute;
    /* The margin on the right holds the tools and the levels. */
    inset: 0 54px 0 0;
    display: grid;
    overflow: auto;
  }
  svg {
    margin: auto;
    overflow: visible;
  }
  .rock {
    stroke: url(#hatching);
    stroke-width: 34;
  }
  .wall {
    stroke: var(--ink);
    stroke-width: 21;
  }
  .floor {
    stroke: var(--raised);
    stroke-width: 15;
  }
  .area {
    animation: drawn 0.7s;
  }
  .door circle {
    fill: var(--raised);
    stroke: var(--ink);
    stroke-width: 2.5;
  }
  .trail {
    color: var(--on-accent);
  }
  .trail circle {
    fill: var(--accent);
  }
  g[role="button"] {
    cursor: pointer;
  }
  .levels {
    position: absolute;
    top: 44px;
    right: 6px;
    gap: 3px;
  }
  .levels .button {
    justify-content: center;
    width: 44px;
    min-height: 32px;
    padding: 0;
    font-size: 12px;
    white-space: nowrap;
  }
  @keyframes drawn {
    from {
      opacity: 0;
    }
  }
</style>
