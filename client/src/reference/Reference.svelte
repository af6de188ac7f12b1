<script lang="ts">
  import { explain } from "../api";
  import { gamesWith } from "../games";
  import { fetched, tableHere } from "../heroes/api";
  import { useTable } from "../table/connection.svelte";
  import Icon from "../ui/Icon.svelte";
  import Loading from "../ui/Loading.svelte";
  import type { Article } from "../wire";
  import Articles from "./Articles.svelte";

  const games = gamesWith("hasReference");
  /** At a table, it starts on that table's game and content. */
  let game = $state<string>((tableHere && useTable().screen?.view.game) || games[0].id);
  let query = $state("");
</script>

<div class="stack reference">
  <div class="row">
    {#each games as { id, tab } (id)}
      <button class="button" aria-pressed={game === id} onclick={() => (game = id)}>
        <Icon name={tab.icon} />
        {tab.title}
      </button>
    {/each}
  </div>
  <input
    type="search"
    aria-label="Search the rules"
    placeholder="Search: a state, a talent, any word"
    bind:value={query}
  />
  {#await fetched<Article[]>(`/reference/${game}`)}
    <Loading text="Opening the rules…" />
  {:then articles}
    <Articles {articles} {query} />
  {:catch error}
    <p class="bad" role="alert">{explain(error)}</p>
  {/await}
</div>

<style>
  /* Tall enough that a dialog does not jump as the results change. */
  .reference {
    width: min(100%, 820px);
    min-height: calc(100dvh - 112px);
    margin-inline: auto;
  }
  .button {
    padding-inline: 8px;
  }
</style>
