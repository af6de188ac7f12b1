<script lang="ts">
  import { explain } from "../api";
  import { fetched } from "../book/fetched.svelte";
  import { warn } from "../notices.svelte";
  import { useTable } from "../table/connection.svelte";
  import Loading from "../ui/Loading.svelte";
  import type { Handout, HandoutListing, Screen } from "../wire";
  import FullScreen from "./FullScreen.svelte";
  import Picture from "./Picture.svelte";
  import ShowTo from "./ShowTo.svelte";
  import { keepsBook } from "./subjects.svelte";

  /** This lists what a person has been shown. The referee sees everybody's, and who has looked. */
  let { screen }: { screen: Screen } = $props();

  const table = useTable();
  // Showing a card that is known already leaves the book as it was, but makes a line in the log.
  const lastShown = $derived(table.lines.findLast(({ icon }) => icon === "envelope")?.n);
  const list = fetched<HandoutListing[]>(() => `/handouts?after=${lastShown}`);
  let reading = $state.raw<Handout>();

  const read = (card: string) =>
    table.fetch<Handout>(`/handouts/${card}`).then(
      (found) => (reading = found),
      (error) => warn(explain(error)),
    );
</script>

{#if keepsBook(screen)}<div class="row"><ShowTo /></div>{/if}
{#if list.failure}<p class="bad" role="alert">{list.failure}</p>{/if}
{#if list.value?.length}
  <ul class="cards" aria-label="Handouts">
    {#each list.value as { card, name, picture, holders } (card)}
      <li>
        <button class="button grow" onclick={() => read(card)}>
          <Picture id={picture} size="token" icon="envelope" width="44px" />
          <span>
            <b class="story">{name}</b>
            <small class="faint">
              {holders.map(({ name, opened }) => (opened ? name : `${name} (unread)`)).join(", ")}
            </small>
          </span>
        </button>
      </li>
    {/each}
  </ul>
{:else if list.value}
  <p class="faint">
    Pictures and letters that are shown {keepsBook(screen) ? "at this table" : "to you"} are kept here.
  </p>
{:else if !list.failure}
  <Loading text="Fetching the handouts…" />
{/if}
{#if reading}<FullScreen {...reading} close={() => (reading = undefined)} />{/if}

<style>
  li {
    --picture-radius: 6px;
    display: flex;
  }
  small {
    display: block;
  }
</style>
