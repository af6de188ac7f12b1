<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "../../ui/Icon.svelte";

  /** This holds the Delve Master's tools for one task. With none at hand, it is left out. */
  let { task, icon, children }: { task: string; icon: string; children: Snippet } = $props();
</script>

<div role="group" aria-label={task}>
  <h3><Icon name={icon} /> {task}</h3>
  {@render children()}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  div:not(:has(:global(button))) {
    display: none;
  }
  h3,
  div > :global(:is(details, p)) {
    flex-basis: 100%;
    min-width: 0;
  }
  h3 {
    padding-bottom: 2px;
    border-bottom: 1px solid var(--rule);
    color: var(--accent);
    font-size: 1.02rem;
  }
  div :global(summary) {
    padding: 4px 0;
    color: inherit;
  }
  div :global(:is(.row, .stack)) {
    gap: 4px;
  }
</style>
