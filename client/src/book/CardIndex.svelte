<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "../ui/Icon.svelte";
  import Loading from "../ui/Loading.svelte";
  import type { CardList } from "../wire";
  import CardRow from "./CardRow.svelte";
  import { fetched } from "./fetched.svelte";
  import { KIND_IDS, KINDS, type CardKind } from "./kinds";
  import StageButton from "./StageButton.svelte";

  /** The children are the buttons of a writer's other tools. */
  type Props = {
    search: { words: string; kind: CardKind | "" };
    open: (id: string) => void;
    write: () => void;
    staged: () => void;
    children: Snippet;
  };
  let { search = $bindable(), open, write, staged, children }: Props = $props();

  const [STRETCH, MOST] = [50, 500];
  let limit = $state(STRETCH);
  const list = fetched<CardList>(
    () =>
      `/cards?q=${encodeURIComponent(search.words.slice(0, 200))}&limit=${limit}` +
      (search.kind && `&kind=${search.kind}`),
  );
  const book = $derived(list.value);
  const kinds = $derived(KIND_IDS.filter((kind) => book?.kinds[kind] || kind === search.kind));
</script>

<div class="row">
  <input
    class="grow"
    type="search"
    aria-label="Search the book"
    placeholder="Search the book"
    bind:value={search.words}
    oninput={() => (limit = STRETCH)}
  />
  {#if book?.writes}<button class="button primary" onclick={write}><Icon name="quill-ink" /> New card</button>{/if}
</div>
{#if list.failure}<p class="bad" role="alert">{list.failure}</p>{/if}
{#if book}
  {#if kinds.length > 1 || search.kind}
    <div class="row sideways" role="group" aria-label="Kinds of card">
      {#each kinds as kind (kind)}
        <button
          class="button"
          aria-pressed={search.kind === kind}
          onclick={() => (search.kind = search.kind === kind ? "" : kind)}
        >
          <Icon name={KINDS[kind].icon} />
          {KINDS[kind].plural} <span class="faint">{book.kinds[kind] ?? 0}</span>
        </button>
      {/each}
    </div>
  {/if}
  <p class="spoken" role="status">{book.total} {book.total === 1 ? "card" : "cards"}</p>
  <div class="grow">
    {#if book.cards.length}
      <ul aria-label="Cards">
        {#each book.cards as card (card.id)}
          <CardRow {card} open={() => open(card.id)}><StageButton {card} {staged} /></CardRow>
        {/each}
      </ul>
    {:else if search.words.trim() || search.kind}
      <p class="faint">No card matches.</p>
    {:else if book.sees_secrets}
      <p class="faint">
        The people, places and creatures of your campaign are kept here, from one evening to the next. Whatever you
        invent in play gets a card, and you can write more. Players see a card once they have met it or you show it.
      </p>
    {:else}
      <p class="faint">The pages are still blank. The people and places that you meet will be kept here.</p>
    {/if}
  </div>
  {#if book.total > book.cards.length}
    <p class="row">
      <span class="faint grow">{book.cards.length} of {book.total.toLocaleString("en")}. Search to find the rest.</span>
      {#if limit < MOST}<button class="button" onclick={() => (limit += STRETCH)}>Show more</button>{/if}
    </p>
  {/if}
  {#if book.writes}<div class="row">{@render children()}</div>{/if}
{:else if !list.failure}
  <Loading text="Opening the book…" />
{/if}
