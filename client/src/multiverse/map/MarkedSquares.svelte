<script lang="ts">
  import { iconUrl } from "../../ui/icons";
  import type { MultiverseView } from "../../wire";
  import { outline, shape, xy } from "./squares";

  /** This draws an objective's squares in gold, and those of announced attacks in red with a cross on each. */
  let { view }: { view: MultiverseView } = $props();

  const id = $props.id();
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
