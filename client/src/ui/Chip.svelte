<script lang="ts">
  import { notices } from "../notices.svelte";
  import type { Badge } from "../wire";
  import Icon from "./Icon.svelte";

  /** A chip shows a term, and a tap on it opens its rule. */
  let { term, strong = false }: { term: Badge; strong?: boolean } = $props();
</script>

<button class={{ strong }} onclick={() => (notices.rule = term)}>
  <Icon name={term.icon} size="1em" />
  {term.name}
</button>

<style>
  button {
    padding: 3px 9px;
    border: 1px solid var(--rule);
    border-radius: 99px;
    font-size: 0.9rem;
    white-space: nowrap;
  }
  .strong {
    border-color: var(--accent);
    color: var(--accent);
    font-weight: 700;
  }
</style>
