<script lang="ts">
  import type { Screen } from "../wire";
  import { belowTopBar } from "./belowTopBar";
  import { useTable } from "./connection.svelte";
  import { runsTable } from "./seats/seats";

  let { screen, undo }: { screen: Screen; undo: () => void } = $props();

  const table = useTable();
</script>

{#if screen.unsaved}
  <p class="notice" role="alert" {@attach belowTopBar}>
    {screen.unsaved} Play can go on once the host has put that right.
  </p>
{:else if screen.faulted}
  <p class="notice row" role="alert" {@attach belowTopBar}>
    <span class="grow">
      The program failed at this step. The game is safe. {runsTable(screen)
        ? "Try another answer, or go round it."
        : "Try another answer, or ask whoever runs the table to skip it."}
    </span>
    {#if runsTable(screen)}
      {#if screen.undo && !screen.undo.barred}<button class="button" onclick={undo}>Go back</button>{/if}
      <button class="button" onclick={() => table.send({ command: "skip" })}>Skip the step</button>
    {/if}
  </p>
{/if}

<style>
  p {
    border-block: 2px solid var(--bad);
  }
  span {
    min-width: 14em;
  }
</style>
