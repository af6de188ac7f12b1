<script lang="ts">
  import { explain } from "../api";
  import { warn } from "../notices.svelte";
  import { useTable } from "../table/connection.svelte";
  import type { CardList } from "../wire";
  import CardRow from "./CardRow.svelte";
  import { fetched } from "./fetched.svelte";

  let { back }: { back: () => void } = $props();

  const table = useTable();
  let words = $state("");
  let erasing = $state("");
  const list = fetched<CardList>(() => `/cards?deleted=true&limit=100&q=${encodeURIComponent(words.slice(0, 200))}`);

  const send = (id: string, method: string) =>
    table.fetch(`/deleted-cards/${id}`, undefined, method).catch((error) => warn(explain(error)));
</script>

<div class="row">
  <button class="button" onclick={back}>‹ Back</button>
  <input class="grow" type="search" aria-label="Search deleted cards" placeholder="Deleted cards" bind:value={words} />
</div>
{#if list.failure}<p class="bad" role="alert">{list.failure}</p>{/if}
<ul aria-label="Deleted cards">
  {#each list.value?.cards ?? [] as card (card.id)}
    <CardRow {card}>
      {#if erasing === card.id}
        <button class="button bad" onclick={() => send(card.id, "DELETE")}>Erase for good</button>
      {:else}
        <button class="button" aria-label="Bring back {card.name}" onclick={() => send(card.id, "POST")}>
          Bring back
        </button>
      {/if}
      <button class="button" onclick={() => (erasing = erasing === card.id ? "" : card.id)}>
        {erasing === card.id ? "Keep" : "Erase"}
      </button>
    </CardRow>
  {:else}
    {#if list.value}<li class="faint">No deleted card {words ? "matches" : "is here"}.</li>{/if}
  {/each}
</ul>
