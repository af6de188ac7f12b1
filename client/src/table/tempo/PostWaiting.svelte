<script lang="ts">
  import type { Screen } from "../../wire";
  import { useTable } from "../connection.svelte";
  import WhileWaiting from "../orders/WhileWaiting.svelte";
  import { seatOf } from "../seats/seats";
  import { waitingFor } from "./words";

  /** This one line says who is awaited by post and until when, or that the plot is locked. */
  let { screen }: { screen: Screen } = $props();

  const table = useTable();
  const words = $derived(
    screen.resting && !screen.proposal
      ? "The table rests until somebody plays or speaks"
      : waitingFor(screen) || (screen.plot_locked ? "The plot is locked until the next evening" : ""),
  );
  const mayUnlock = $derived(screen.plot_locked && (seatOf(screen, "referee")?.person ?? "host") === screen.me);
  const myMove = $derived(screen.questions.some(({ blocking }) => blocking));
  const absent = $derived(
    screen.host && !screen.plot_locked && !myMove
      ? screen.awaited.find(({ role, away }) => away && role !== "party")
      : undefined,
  );
</script>

{#if words}
  <p class="faint">
    <i class="story">{words}.</i>
    {#if mayUnlock}
      <button onclick={() => table.send({ command: "configure", plot_locked: false })}>Unlock</button>
    {:else if absent}
      <button onclick={() => table.pass(absent.role)}>Answer for {absent.name}</button>
    {/if}
    <WhileWaiting />
  </p>
{/if}

<style>
  button {
    min-height: 28px;
    padding: 0 4px;
    color: var(--accent);
    text-decoration: underline;
  }
</style>
