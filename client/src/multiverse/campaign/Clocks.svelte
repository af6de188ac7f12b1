<script lang="ts">
  import type { AdventureView } from "../../wire";
  import Pips from "./Pips.svelte";

  /** This shows the clocks that have begun to run, of those that the party knows of. */
  let { journey }: { journey: AdventureView } = $props();

  const running = $derived(journey.clocks.filter(({ ticks, secret }) => ticks && !secret));
</script>

{#if running.length}
  <div class="row">
    {#each running as { name, ticks, segments } (name)}<Pips label={name} filled={ticks} of={segments} />{/each}
  </div>
{/if}

<style>
  div {
    justify-content: center;
    gap: 0 18px;
    font: 0.9rem var(--book);
  }
</style>
