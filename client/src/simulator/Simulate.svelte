<script module lang="ts">
  import { Simulation } from "./simulation.svelte";

  // A page has one table, and this button comes and goes as the game moves on.
  const simulation = new Simulation();
</script>

<script lang="ts">
  import { useTable } from "../table/connection.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";

  const table = useTable();
  const game = $derived(table.screen!.view.game);
  let open = $state(false);

  function stager(type: string) {
    const question = table.screen?.questions.findLast(({ forms }) => forms.some((form) => form.type === type));
    return question && (async (answer: Record<string, unknown>) => (open = !(await table.answer(question, answer))));
  }
</script>

<button class="button" onclick={() => (open = true)}>
  <Icon name="scales" /> <b>{simulation.busy ? "Simulating…" : "Simulate…"}</b>
</button>

{#if open}
  <Dialog title="Simulator" icon="scales" wide close={() => (open = false)}>
    {#await import("./Simulator.svelte") then { default: Simulator }}
      <Simulator scope={{ game, table: table.id }} {simulation} {stager} />
    {:catch}
      <p class="bad" role="alert">The simulator could not be loaded. Reload the page.</p>
    {/await}
  </Dialog>
{/if}
