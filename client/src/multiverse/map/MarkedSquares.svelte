<script lang="ts">
  import { iconUrl } from "../../ui/icons";
  import type { MultiverseView } from "../../wire";
  import { each, lineLength, outline, shape, xy } from "./squares";

  /** This draws an objective's squares in gold, and those of announced attacks in red with a cross on each. */
  let { view }: { view: MultiverseView } = $props();

  const id = $props.id();
  const winding = $derived(view.actors.filter(({ boss, on_map }) => boss?.winding_up && on_map));

  /** This arcs from a boss to the nearest square of its attack, if it is plain whose attack that is. */
  function arcTo(squares: number[]) {
    if (winding.length !== 1 || !squares.length) return undefined;
    const [{ square, size }] = winding;
    const [nearest] = each(squares).toSorted((a, b) => lineLength(a, square) - lineLength(b, square));
    const [[x, y], [toX, toY]] = [xy(square).map((n) => n + size / 2), xy(nearest).map((n) => n + 0.5)];
    return `M${x} ${y}Q${(x + toX) / 2 + (toY - y) / 5} ${(y + toY) / 2 - (toX - x) / 5} ${toX} ${toY}`;
  }
</script>

{#if view.objective}
  {const { name, icon, square, squares } = $derived(view.objective)}
  <g class="objective">
    <title>{name}</title>
    <path d={shape(squares)} fill="#ffc933" opacity="0.42" />
    <path d={outline(squares)} stroke="#4a3000" stroke-width="0.18" />
    <path d={outline(squares)} stroke="#ffc933" stroke-width="0.1" />
    {#if square !== null}
      <use href={iconUrl(icon)} x={xy(square)[0] + 0.1} y={xy(square)[1] + 0.1} width="0.8" height="0.8" />
    {/if}
  </g>
{/if}
<pattern {id} width="1" height="1" patternUnits="userSpaceOnUse">
  <rect width="1" height="1" fill="#e0201a" opacity="0.5" />
  <path d="M0.3 0.3l0.4 0.4m0 -0.4l-0.4 0.4" stroke="#fff" stroke-width="0.07" />
</pattern>
{#each view.announced as { name, squares }, index (index)}
  <g class="announced">
    <title>{name}</title>
    <path d={shape(squares)} fill="url(#{id})" />
    <path d={outline(squares)} stroke="#e0201a" stroke-width="0.14" />
    <path d={arcTo(squares)} fill="none" stroke="#2b0d08" stroke-width="0.24" stroke-dasharray="0.01 0.36" />
    <path d={arcTo(squares)} fill="none" stroke="#ff5a2a" stroke-width="0.16" stroke-dasharray="0.01 0.36" />
  </g>
{/each}

<style>
  path {
    stroke-linecap: round;
  }
  .objective {
    color: #4a3000;
  }
</style>
