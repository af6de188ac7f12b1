<script lang="ts">
  import { offers, useTable } from "../../table/connection.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { ActorView } from "../../wire";
  import { compendium } from "../compendium";
  import { useFocus } from "../focus.svelte";
  import TalentButton from "../turn/TalentButton.svelte";
  import { heldQuestions } from "./heldQuestions.svelte";

  /** This shows a Hero's exploration cards, face up. Their player taps them to change them. */
  let { actor }: { actor: ActorView } = $props();

  const [decks, focus] = [heldQuestions(useTable(), "cards"), useFocus()];
  const deck = $derived(offers(decks(), "card", actor.id));
  let choosing = $state(false);
</script>

<div class="row" role="group" aria-label="{actor.name}'s exploration activities">
  {#each actor.cards as id, index (index)}
    <button class="card" onclick={() => (deck.length ? (choosing = true) : (focus.rule = { id }))}>
      <Icon name={compendium.blocks[id].icon} size="1.3em" />
      {compendium.blocks[id].name}
    </button>
  {/each}
  {#if deck.length}<button class="card change" onclick={() => (choosing = true)}>Change</button>{/if}
</div>

{#if choosing && deck.length}
  <Dialog title="{actor.name}'s activities" icon="card-pick" wide close={() => (choosing = false)}>
    <p class="faint">
      Two at once. Each lasts through the next encounter's first round, and gives a free action before it.
    </p>
    <div class="cards">
      {#each deck as offer (JSON.stringify(offer.button.answer))}<TalentButton {offer} />{/each}
    </div>
  </Dialog>
{/if}

<style>
  .row {
    gap: 4px;
    margin-top: 3px;
  }
  .card {
    display: inline-flex;
    align-items: center;
    gap: 4px;
    min-height: 28px;
    padding: 1px 7px;
    border: 1px solid var(--gold);
    border-radius: 5px;
    background: var(--raised);
    box-shadow: 1px 1px 0 var(--rule);
    font: 0.85rem var(--book);
  }
  .change {
    border: 1px dashed var(--faint);
    background: none;
    box-shadow: none;
    color: var(--faint);
  }
</style>
