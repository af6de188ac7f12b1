<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import { catalog, showRule } from "../catalog";

  /** Inside a button, the traits cannot be buttons themselves. */
  let { traits, inert = false }: { traits: Record<string, number>; inert?: boolean } = $props();
</script>

{#snippet face(trait: string, value: number)}
  <b><Icon name={catalog.terms[trait].icon} size="0.85em" /> {value}</b>
  <small>{catalog.terms[trait].name}</small>
{/snippet}

<span class="traits">
  {#each Object.entries(traits) as [trait, value] (trait)}
    {#if inert}
      <span>{@render face(trait, value)}</span>
    {:else}
      <button onclick={() => showRule(trait)}>{@render face(trait, value)}</button>
    {/if}
  {/each}
</span>

<style>
  .traits {
    display: flex;
    justify-content: space-between;
    width: 100%;
    white-space: nowrap;
  }
  .traits > * {
    text-align: center;
  }
  small {
    display: block;
    color: var(--faint);
    font-size: 0.72rem;
    line-height: 1;
  }
</style>
