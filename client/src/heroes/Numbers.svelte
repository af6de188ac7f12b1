<script lang="ts">
  import { notices } from "../notices.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { HeroSummary } from "../wire";
  import AttributeKnot from "./AttributeKnot.svelte";

  /** This shows a Hero's knot, or an adventurer's traits. */
  let { summary }: { summary: HeroSummary } = $props();

  function explain(id: string) {
    const { name, icon = "", lines } = summary.terms[id];
    notices.rule = { name, icon, text: lines[0][1] };
  }
</script>

{#if "armor" in summary.numbers}
  <AttributeKnot numbers={summary.numbers} {explain} />
{:else}
  <div>
    {#each Object.entries(summary.numbers) as [id, number] (id)}
      <button onclick={() => explain(id)}>
        <Icon name={summary.terms[id].icon} /> <b>{number}</b> <small>{summary.terms[id].name}</small>
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    gap: 4px;
  }
  button {
    display: grid;
    flex: 1;
    justify-items: center;
    padding: 6px 0;
    border: 1px solid var(--rule);
    border-radius: 9px;
    line-height: 1.1;
  }
  b {
    font-size: 1.4rem;
  }
  small {
    font-size: 0.75rem;
    white-space: nowrap;
  }
</style>
