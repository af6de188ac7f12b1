<script lang="ts">
  import type { AdventureView } from "../../wire";
  import { runningClocks, tickWords } from "./clocks";
  import Pips from "./Pips.svelte";

  /** This shows the clocks that have begun to run, of those that the party knows of. */
  let { journey }: { journey: AdventureView } = $props();

  const running = $derived(runningClocks(journey));
</script>

{#if running.length}
  <div class="row">
    {#each running as clock (clock.name)}
      <div data-tells={tickWords(clock)}><Pips label={clock.name} filled={clock.ticks} of={clock.segments} /></div>
    {/each}
  </div>
{/if}

<style>
  .row {
    justify-content: center;
    gap: 0 18px;
    font: 0.9rem var(--book);
  }
</style>
