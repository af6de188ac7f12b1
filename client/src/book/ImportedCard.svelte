<script lang="ts">
  import ShowTo from "../pictures/ShowTo.svelte";
  import type { CardView } from "../wire";
  import CardRow from "./CardRow.svelte";
  import { fetched } from "./fetched.svelte";
  import StageButton from "./StageButton.svelte";

  /** This is a place or a handout that has just been kept, with the one tap that puts it in play. */
  let { id, open }: { id: string; open: (id: string) => void } = $props();

  const page = fetched<CardView>(() => `/cards/${id}`);
  const card = $derived(page.value);
  let staged = $state(false);
</script>

{#if card}
  <CardRow {card} open={() => open(id)}>
    {#if card.kind !== "place"}
      <ShowTo {card} />
    {:else if staged}
      <b class="good" role="status">On the stage</b>
    {:else}
      <StageButton {card} staged={() => (staged = true)} primary />
    {/if}
  </CardRow>
{/if}
