<script lang="ts">
  import type { Screen } from "../wire";
  import { useTable } from "./connection.svelte";
  import { runsTable } from "./seats/seats";

  let { screen, undo }: { screen: Screen; undo: () => void } = $props();

  const table = useTable();
</script>

{#if screen.unsaved}
  <p class="panel" role="alert">{screen.unsaved} Play can go on once the host has put that right.</p>
{:else if screen.faulted}
  <p class="panel row" role="alert">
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
    position: fixed;
    inset: 58px 8px auto;
    z-index: 7;
    max-width: 620px;
    margin: auto;
    border: 2px solid var(--bad);
  }
  span {
    min-width: 14em;
  }
</style>
