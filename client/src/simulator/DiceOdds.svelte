<script lang="ts">
  import type { DiceOdds } from "../wire";
  import { oddsOf } from "./asking.svelte";
  import Histogram from "./Histogram.svelte";

  let notation = $state("4d6kh3");
  const reply = oddsOf<DiceOdds>(
    () => "dice",
    () => (notation.trim() ? { notation } : undefined),
  );
</script>

<section class="panel stack" aria-label="Any dice">
  <h2>Any dice</h2>
  <div class="row">
    <input class="grow" aria-label="Dice" autocapitalize="off" spellcheck="false" bind:value={notation} />
    {#each ["2d6 + 3", "2d20kh1", "d%"] as example (example)}
      <button class="button" onclick={() => (notation = example)}>{example}</button>
    {/each}
  </div>
  {#if reply.odds}
    <p role="status"><b>{reply.odds.notation}</b> comes to <b>{Number(reply.odds.mean.toFixed(2))}</b> on average.</p>
    {#key reply.odds.notation}<div>
        <Histogram title="Chance of each total" bars={reply.odds.bars} height={200} />
      </div>{/key}
  {:else if reply.failure}
    <p class="bad" role="alert">{reply.failure}</p>
  {/if}
</section>

<style>
  input {
    flex-basis: 12em;
  }
</style>
