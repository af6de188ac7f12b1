<script lang="ts">
  import { offers, useTable } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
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
  let picking = $state(false);
  const close = () => (picking = false);
</script>

{#if hasBots && mine.length}
  <div class="row orders" role="group" aria-label="Orders for the bots">
    <span class="faint">Bots:</span>
    <AnswerButtons of={offers(mine, "order", "hold")} brief />
    {#if targets.length}
      <button class="button" aria-pressed={!!focused} onclick={() => (picking = true)}>
        <Icon name="eye-target" /> <b>{focused ? `Focus on ${focused.button.label}` : "Focus on that one"}</b>
      </button>
    {/if}
    <AnswerButtons of={[...offers(mine, "order", "guard"), ...offers(mine, "order", "save")]} brief />
  </div>
{/if}

{#if picking && targets.length}
  <Dialog title="Focus on that one" icon="eye-target" {close}>
    <div class="cards"><AnswerButtons of={targets} done={close} /></div>
  </Dialog>
{/if}

<style>
  .orders {
    gap: 4px;
    font-size: 0.88rem;
  }
  .orders > :global(.button) {
    min-height: 34px;
    padding: 2px 9px;
  }
  @media (max-width: 700px) {
    .orders {
      gap: 3px;
      font-size: 0.78rem;
    }
    .orders > :global(.button) {
      padding: 2px 5px;
    }
    .orders :global(svg) {
      display: none;
    }
  }
</style>
