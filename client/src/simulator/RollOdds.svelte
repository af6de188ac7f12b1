<script lang="ts">
  import { untrack } from "svelte";
  import type { Calculator } from "../games";
  import type { Likelihood } from "../wire";
  import { oddsOf } from "./asking.svelte";
  import Bars from "./Bars.svelte";
  import { percent } from "./simulation.svelte";

  let { game, calculator }: { game: string; calculator: Calculator } = $props();

  const { title, numbers, flags } = untrack(() => calculator);
  const values = $state(Object.fromEntries(numbers.map(([name, , start]) => [name, start])));
  const ticked = $state(Object.fromEntries(Object.keys(flags).map((name) => [name, false])));
  const unfit = $derived(
    numbers.find(([name, , , min, max]) => !Number.isInteger(values[name]) || values[name] < min || values[name] > max),
  );
  const reply = oddsOf<Likelihood[]>(
    () => game,
    () => (unfit ? undefined : { ...values, ...ticked }),
  );
</script>

<section class="panel stack" aria-label={title}>
  <h2>{title}</h2>
  <div class="numbers">
    {#each numbers as [name, label, , min, max] (name)}
      <label class="field">{label} <input type="number" {min} {max} bind:value={values[name]} /></label>
    {/each}
  </div>
  {#each Object.entries(flags) as [name, label] (name)}
    <label class="row"><input type="checkbox" bind:checked={ticked[name]} /> {label}</label>
  {/each}
  {#if unfit}
    <p class="faint" role="status">{unfit[1]} needs a whole number from {unfit[3]} to {unfit[4]}.</p>
  {:else if reply.odds}
    <Bars
      rows={reply.odds.map(({ label, chance, exact }) => ({
        label,
        size: chance,
        figure: `${percent(chance, 1)} (${exact})`,
      }))}
      color="var(--accent)"
      full={1}
    />
  {:else if reply.failure}
    <p class="bad" role="alert">{reply.failure}</p>
  {/if}
</section>

<style>
  .numbers {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
    gap: 8px;
  }
</style>
