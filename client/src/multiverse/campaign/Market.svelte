<script lang="ts">
  import { offers, useTable } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { MultiverseView } from "../../wire";
  import Gear from "./Gear.svelte";
  import { heldQuestions } from "./heldQuestions.svelte";

  let { view }: { view: MultiverseView } = $props();

  const packs = heldQuestions(useTable(), "pack");
  const shoppers = $derived(view.actors.filter(({ id }) => offers(packs(), "buy", id).length));
  let open = $state<string>();
  const actor = $derived(shoppers.find(({ id }) => id === open));
</script>

{#if shoppers.length}
  <button class="button" aria-haspopup="dialog" onclick={() => (open = shoppers[0].id)}>
    <Icon name="shop" /> Market
  </button>
{/if}

{#if actor?.sheet}
  <Dialog title="Market: {actor.sheet.silver} silver to spend" icon="shop" wide close={() => (open = undefined)}>
    {#if shoppers.length > 1}
      <div class="row" role="group" aria-label="Who is buying">
        {#each shoppers as { id, name, icon } (id)}
          <button class="button" aria-pressed={id === open} onclick={() => (open = id)}>
            <Icon name={icon} />
            {name}
          </button>
        {/each}
      </div>
    {/if}
    <div class="cards"><AnswerButtons of={offers(packs(), "buy", actor.id)} /></div>
    <Gear {actor} sheet={actor.sheet} />
  </Dialog>
{/if}
