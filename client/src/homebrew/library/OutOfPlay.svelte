<script lang="ts">
  import type { PackSummary } from "../../wire";

  /** This says what of a pack is not played, in brief. */
  let { summary }: { summary: PackSummary } = $props();

  const MOST_SHOWN = 3;
  const notes = $derived([...summary.held_back, ...summary.clashes].map(({ note }) => note));
</script>

{#each notes.slice(0, MOST_SHOWN) as note, index (index)}<span class="bad">{note}</span>{/each}
{#if notes.length > MOST_SHOWN}<span class="bad">And {notes.length - MOST_SHOWN} more.</span>{/if}

<style>
  span {
    display: block;
  }
</style>
