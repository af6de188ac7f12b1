<script lang="ts">
  import { notices } from "../notices.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { HeroSummary } from "../wire";
  import Knot from "./Knot.svelte";

  /** A Hero's knot, or an adventurer's traits. */
  let { folio }: { folio: HeroSummary } = $props();

  function explain(id: string) {
    const { name, icon = "", lines } = folio.terms[id];
    notices.rule = { name, icon, text: lines[0][1] };
  }
</script>

{#if "armor" in folio.numbers}
  <Knot numbers={folio.numbers} {explain} />
{:else}
  <div>
    {#each Object.entries(folio.numbers) as [id, number] (id)}
      <button onclick={() => explain(id)}>
        <Icon name={folio.terms[id].icon} /> <b>{number}</b> <small>{folio.terms[id].name}</small>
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
