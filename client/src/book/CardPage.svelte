<script lang="ts">
  import { explain } from "../api";
  import { warn } from "../notices.svelte";
  import Picture from "../pictures/Picture.svelte";
  import ShowTo from "../pictures/ShowTo.svelte";
  import { useTable } from "../table/connection.svelte";
  import Icon from "../ui/Icon.svelte";
  import Loading from "../ui/Loading.svelte";
  import Markup from "../ui/Markup.svelte";
  import type { CardView, Screen } from "../wire";
  import CardRow from "./CardRow.svelte";
  import { fetched } from "./fetched.svelte";
  import { KINDS } from "./kinds";
  import ShownTo from "./ShownTo.svelte";
  import StageButton from "./StageButton.svelte";

  type Props = {
    screen: Screen;
    id: string;
    open: (id: string) => void;
    back: () => void;
    edit: (card: CardView) => void;
    staged: () => void;
  };
  let { screen, id, open, back, edit, staged }: Props = $props();

  const table = useTable();
  const page = fetched<CardView>(() => `/cards/${id}`);
  const card = $derived(page.value);

  async function remove(name: string) {
    try {
      await table.fetch(`/cards/${id}`, undefined, "DELETE");
      warn(`${name} is in Deleted cards, from where it can be brought back.`);
      back();
    } catch (error) {
      warn(explain(error));
    }
  }
</script>

<div class="row actions">
  <button class="button" onclick={back}>‹ Back</button>
  <span class="grow"></span>
  {#if card?.source}<button class="button" onclick={() => edit(card)}><Icon name="quill-ink" /> Edit</button>{/if}
  {#if card?.source}<ShowTo {card} />{/if}
  {#if card}<StageButton {card} {staged} primary />{/if}
</div>
{#if page.failure}<p class="bad" role="alert">{page.failure}</p>{/if}
{#if card}
  <article class={{ pictured: card.picture }} aria-label={card.name}>
    {#if card.picture}<div class="picture"><Picture id={card.picture} alt={card.name} /></div>{/if}
    <div class="stack">
      <div>
        <h3>{card.name}</h3>
        <p class="faint">
          <Icon name={KINDS[card.kind].icon} />
          {[KINDS[card.kind].name, ...(card.source?.tags ?? [])].join(" · ")}
        </p>
      </div>
      {#if card.public_side?.length}<div class="story"><Markup spans={card.public_side} {open} /></div>{/if}
      {#if card.secret_side?.length}
        <section class="secret" aria-label="Secret side">
          <p class="faint"><Icon name="sight-disabled" /> Secret: only you read this</p>
          <div class="story"><Markup spans={card.secret_side} {open} /></div>
        </section>
      {/if}
    </div>
  </article>
  {#if card.shown}<ShownTo {screen} {id} shown={card.shown} />{/if}
  {#if card.linked?.length}
    <ul aria-label="Linked cards">
      {#each card.linked as other (other.id)}
        <CardRow card={other} open={() => open(other.id)}><StageButton card={other} {staged} /></CardRow>
      {/each}
    </ul>
  {/if}
  {#if card.source}
    <p class="row last"><button class="button" onclick={() => remove(card.name)}>Delete</button></p>
  {/if}
{:else if !page.failure}
  <Loading text="Turning to the card…" />
{/if}

<style>
  article {
    --picture-height: 34dvh;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px 16px;
  }
  @media (min-width: 701px) {
    .pictured {
      grid-template-columns: minmax(0, 1fr) 240px;
    }
    .picture {
      order: 1;
    }
  }
  @media (max-width: 440px) {
    .actions {
      gap: 3px;
    }
    .actions > :global(.button) {
      gap: 4px;
      padding-inline: 7px;
    }
  }
  h3 {
    color: var(--accent);
    font-size: 1.5rem;
  }
  .secret {
    padding: 8px 10px;
    border: 1px dashed var(--accent);
    border-radius: 8px;
    background: var(--page);
  }
  .last {
    margin-top: auto;
  }
</style>
