<script lang="ts">
  import { offers, useTable } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import type { Screen, AdventurersView } from "../../wire";

  /** This offers orders for the bots, if the party has any. They are given in the name of the adventurer `role`. */
  let { screen, view, role }: { screen: Screen; view: AdventurersView; role?: string } = $props();

  const table = useTable();
  const hasBots = $derived(
    view.party.some(({ id, state }) => state !== "dead" && screen.chairs.find((seat) => seat.id === id)?.automatic),
  );
  const asked = $derived(table.questions("party_orders"));
  const mine = $derived([asked.find((question) => question.role === role) ?? asked[0]].filter(Boolean));
  const targets = $derived(offers(mine, "focus"));
  const focused = $derived(targets.find(({ button }) => button.on));
</script>

{#if hasBots && mine.length}
  <div class="stack" role="group" aria-label="Orders for the bots">
    <h3>Orders for the bots</h3>
    <div class="cards"><AnswerButtons of={offers(mine, "order")} /></div>
    {#if targets.length}
      <details>
        <summary>{focused ? `Focus on ${focused.button.label}` : "Focus on that one"}</summary>
        <div class="row"><AnswerButtons of={targets} brief /></div>
      </details>
    {/if}
  </div>
{/if}

<style>
  h3 {
    color: var(--accent);
    font-size: 1.05rem;
  }
</style>
