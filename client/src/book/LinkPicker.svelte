<script lang="ts">
  import type { CardLine, CardList } from "../wire";
  import CardRow from "./CardRow.svelte";
  import type { Draft } from "./drafts";
  import { fetched } from "./fetched.svelte";

  let { draft = $bindable(), secrets }: { draft: Draft; secrets: boolean } = $props();

  let words = $state("");
  let box: HTMLInputElement;
  const list = fetched<CardList>(() => words.trim() && `/cards?limit=8&q=${encodeURIComponent(words.slice(0, 200))}`);
  const own = $derived([...draft.card.links, ...draft.card.secret_links]);
  const offered = $derived(list.value?.cards.filter(({ id }) => id !== draft.id && !own.includes(id)));

  function link(id: string, how?: "links" | "secret_links") {
    draft.card.links = draft.card.links.filter((other) => other !== id);
    draft.card.secret_links = draft.card.secret_links.filter((other) => other !== id);
    if (how) draft.card[how].push(id);
  }

  function add(card: CardLine) {
    draft.linked = [...draft.linked.filter(({ id }) => id !== card.id), card];
    link(card.id, "links");
    words = "";
    box.focus();
  }

  function addFirst(event: KeyboardEvent) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (words.trim() && offered?.length) add(offered[0]);
  }
</script>

<label class="field">
  <b>Links</b>
  <input type="search" placeholder="Find a card to link to" bind:this={box} bind:value={words} onkeydown={addFirst} />
</label>
{#if words.trim() && offered}
  <ul aria-label="Cards to link to">
    {#each offered as card (card.id)}
      <CardRow {card} open={() => add(card)} />
    {:else}
      <li class="faint">No other card matches.</li>
    {/each}
  </ul>
{:else if own.length}
  <ul aria-label="Linked cards">
    {#each draft.linked.filter(({ id }) => own.includes(id)) as card (card.id)}
      {const secret = $derived(draft.card.secret_links.includes(card.id))}
      <CardRow card={{ ...card, excerpt: "", secret_link: false }}>
        {#if secrets}
          <button
            type="button"
            class="button"
            aria-label="Secret link to {card.name}"
            aria-pressed={secret}
            onclick={() => link(card.id, secret ? "links" : "secret_links")}
          >
            Secret
          </button>
        {/if}
        <button type="button" class="button" aria-label="Unlink {card.name}" onclick={() => link(card.id)}>
          Unlink
        </button>
      </CardRow>
    {/each}
  </ul>
{/if}
