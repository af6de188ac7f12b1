<script lang="ts">
  import { offers, useTable } from "../connection.svelte";
  import { orders } from "./orders.svelte";

  /** This is what a player by post is likely to want once their turn is taken. */
  const table = useTable();
  const idle = $derived(!table.screen?.questions.some(({ blocking }) => blocking));
  const change = $derived(offers(table.questions("change_plan"), "main"));
  const next = $derived(table.questions("next_turn"));
  const given = $derived(next.some(({ buttons }) => buttons.some(({ answer }) => answer.type === "withdraw_orders")));
</script>

{#if idle && next.length && !table.screen?.plot_locked}
  {#if change.length === 1}<button onclick={() => table.press(change[0])}>{change[0].button.label}</button>{/if}
  <button aria-haspopup="dialog" onclick={() => (orders.open = true)}>
    {given ? "See my orders" : "Leave orders"}
  </button>
{/if}

<style>
  button {
    min-height: 28px;
    padding: 0 4px;
    color: var(--accent);
    text-decoration: underline;
  }
</style>
