<script lang="ts">
  import Acts from "../../table/Acts.svelte";
  import { offers, useTable } from "../../table/connection.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { Battle } from "../../wire";
  import Gear from "./Gear.svelte";
  import { lingering } from "./lingering.svelte";

  let { view }: { view: Battle } = $props();

  const packs = lingering(useTable(), "pack");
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
    <div class="cards"><Acts of={offers(packs(), "buy", actor.id)} /></div>
    <Gear {actor} sheet={actor.sheet} />
  </Dialog>
{/if}
