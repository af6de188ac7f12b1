<script lang="ts">
  import { useTable } from "../../table/connection.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { AdventurersView } from "../../wire";

  /** This opens the gamemaster's sketch, which is loaded only then. */
  let { view, label }: { view: AdventurersView; label?: string } = $props();

  const table = useTable();
  const [question] = $derived(table.questions("dungeon_sketch"));
  let open = $state(false);
</script>

{#if question && view.sketch}
  <button class="button" onclick={() => (open = true)}>
    <Icon name={question.forms[0].icon} /> <b>{label ?? question.forms[0].title}…</b>
  </button>
  {#if open}
    {#await import("./TableSketch.svelte") then { default: TableSketch }}
      <TableSketch {view} kept={view.sketch} {question} close={() => (open = false)} />
    {/await}
  {/if}
{/if}
