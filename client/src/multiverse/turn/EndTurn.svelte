<script lang="ts">
  import { useTable, type Offer } from "../../table/connection.svelte";
  import type { ActorView } from "../../wire";
  import { compendium } from "../compendium";

  /** This ends a turn, and shows a diamond for each action that is left of it. */
  let { offer, actor }: { offer: Offer; actor: ActorView } = $props();

  const table = useTable();
</script>

<button
  class={["button", { primary: offer.button.suggested, sending: table.sending === offer.question.id }]}
  title={offer.button.barred || offer.button.note}
  aria-disabled={!!offer.button.barred}
  onclick={() => table.press(offer)}
>
  <b>{offer.button.label}</b>
  <span class="spoken">with {actor.actions} action{actor.actions === 1 ? "" : "s"} left</span>
  <span class="actions">
    {#each { length: Math.max(compendium.actions_per_turn, actor.actions) }, index (index)}
      <i class={{ left: index < actor.actions }}></i>
    {/each}
  </span>
</button>

<style>
  .button {
    flex-direction: column;
    justify-content: center;
    line-height: 1;
  }
  .actions {
    display: flex;
    gap: 6px;
    padding-bottom: 2px;
  }
  .button:not(.primary) .actions {
    color: var(--gold);
  }
  i {
    width: 8px;
    height: 8px;
    border: 1.5px solid;
    rotate: 45deg;
  }
  .left {
    background: currentColor;
  }
  .sending {
    opacity: 0.6;
  }
</style>
