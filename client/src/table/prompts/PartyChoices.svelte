<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import type { Button } from "../../wire";

  /** A shared screen shows some of the party's choices, to talk over. Each is shown once, however many could try it. */
  let { of }: { of: Button[] } = $props();

  const shown = $derived([...new Map(of.map((button) => [button.label, button])).values()]);
</script>

{#if shown.length}
  <ul class="row" aria-label="The party could">
    {#each shown as { label, icon } (label)}<li><Icon name={icon} /> {label}</li>{/each}
  </ul>
{/if}

<style>
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    padding: 3px 10px;
    border: 1px dashed var(--rule);
    border-radius: 10px;
    font-weight: 700;
  }
</style>
