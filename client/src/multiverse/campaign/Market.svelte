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

{#each shoppers as { id, name } (id)}
  <button class="button" onclick={() => (open = id)}>
    <Icon name="shop" /> <b>Market{shoppers.length > 1 ? `: ${name}` : ""}</b>
  </button>
{/each}

{#if actor?.sheet}
  <Dialog title="Market: {actor.sheet.silver} silver to spend" icon="shop" wide close={() => (open = undefined)}>
    <div class="cards"><AnswerButtons of={offers(packs(), "buy", actor.id)} /></div>
    <Gear {actor} sheet={actor.sheet} />
  </Dialog>
{/if}
