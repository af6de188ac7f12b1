<script lang="ts">
  import type { Path } from "../data";
  import { useDraft } from "../draft.svelte";

  /** This shows the mistakes at exactly this path or, with `deep`, inside it too. */
  let { path, deep = false }: { path: Path; deep?: boolean } = $props();

  const draft = useDraft();
</script>

{#each draft
  .mistakesAt(path)
  .filter((mistake) => deep || mistake.path.length === path.length) as mistake, index (index)}
  <p class="bad mistake" data-path={JSON.stringify(mistake.path)}><b>{mistake.problem}</b> {mistake.advice}</p>
{/each}

<style>
  p {
    flex-basis: 100%;
    grid-column: 1 / -1;
    padding-left: 8px;
    border-left: 3px solid;
    font-size: 0.92em;
  }
  :global(.stack) > p,
  :global(.field) > p {
    flex-basis: auto;
  }
</style>
