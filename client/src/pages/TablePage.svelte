<script lang="ts">
  import { untrack } from "svelte";
  import Expedition from "../adventurers/Expedition.svelte";
  import { loadCatalog } from "../adventurers/catalog";
  import { loadCompendium } from "../multiverse/compendium";
  import Encounter from "../multiverse/Encounter.svelte";
  import { Connection, provideTable } from "../table/connection.svelte";
  import Proposal from "../table/Proposal.svelte";
  import Join from "./Join.svelte";
  import Notice from "./Notice.svelte";

  let { id }: { id: string } = $props();

  const table = provideTable(new Connection(untrack(() => id)));
  const game = $derived(table.screen?.view.game);
  const myMove = $derived(table.screen?.questions.some((question) => question.blocking));
</script>

<svelte:head><title>{myMove ? "Your move · " : ""}{table.screen?.title ?? "Delve Table"}</title></svelte:head>

{#if table.status === "unseated"}
  <Join />
{:else if table.status === "refused"}
  <Notice message={table.reason} />
{:else if table.screen}
  {#await game === "multiverse" ? loadCompendium() : loadCatalog() then}
    {#if game === "multiverse"}
      <Encounter screen={table.screen} view={table.screen.view} />
    {:else}
      <Expedition screen={table.screen} view={table.screen.view} />
    {/if}
  {:catch}
    <Notice message="The table could not be loaded. Reload the page." />
  {/await}
  {#if table.screen.proposal}<Proposal motion={table.screen.proposal} />{/if}
{/if}
{#if table.status === "lost"}
  <p role="status">The table cannot be reached. Trying again… Your game is saved.</p>
{/if}

<style>
  p {
    position: fixed;
    inset: 0 0 auto;
    z-index: 8;
    padding: 8px;
    background: var(--bad);
    color: var(--paper);
    text-align: center;
  }
</style>
