<script lang="ts">
  import { untrack } from "svelte";
  import { GAMES } from "../games";
  import PictureLayer from "../pictures/PictureLayer.svelte";
  import { providePictures } from "../pictures/subjects.svelte";
  import { belowTopBar } from "../table/belowTopBar";
  import { Connection, provideTable } from "../table/connection.svelte";
  import Proposal from "../table/prompts/Proposal.svelte";
  import Loading from "../ui/Loading.svelte";
  import Join from "./Join.svelte";
  import Notice from "./Notice.svelte";

  let { id }: { id: string } = $props();

  const table = provideTable(new Connection(untrack(() => id)));
  providePictures(() => table.screen?.pictures);
  const game = $derived(table.screen?.view.game);
  const pack = $derived(table.screen?.pack);
  const myMove = $derived(table.screen?.questions.some((question) => question.blocking));
  const wanted = $derived(table.screen?.proposal?.mine_to_vote ? "Your vote · " : myMove ? "Your move · " : "");
  const ADVICE = "If this lasts, check your connection, and that the host's program is running.";

  /** This loads one game's code, and the table's own content. */
  async function load(game: string) {
    const [page] = await Promise.all([GAMES[game].loadTable(), GAMES[game].loadCatalog(`/tables/${id}/catalog`)]);
    return page.default;
  }

  // A new pack draws the table afresh.
  const loading = $derived(pack === undefined ? undefined : load(game));
</script>

<svelte:head><title>{wanted}{table.screen?.title ?? "Delve Table"}</title></svelte:head>

<svelte:window ononline={() => table.status === "open" && table.open()} />

{#if table.status === "unseated"}
  <Join />
{:else if table.status === "refused"}
  <Notice message={table.reason} retry />
{:else if table.screen && loading}
  {#await loading}
    <Loading text="Setting the table…" whole />
  {:then Game}
    <Game screen={table.screen} view={table.screen.view} />
    <PictureLayer screen={table.screen} />
  {:catch}
    <Notice message="The table could not be loaded. Check that the host's program is running." retry />
  {/await}
  {#if table.screen.proposal}<Proposal motion={table.screen.proposal} />{/if}
  {#if table.status === "lost"}
    <p class="lost notice" role="alert" {@attach belowTopBar}>
      <b>The table cannot be reached.</b> Your game is saved. Trying again… {ADVICE}
    </p>
  {/if}
{:else if table.status === "lost"}
  <Notice message="The table cannot be reached"><p>Trying again… {ADVICE}</p></Notice>
{:else}
  <Loading text="Setting the table…" whole />
{/if}

<style>
  .lost {
    border-color: var(--bad);
    background: var(--bad);
    color: var(--paper);
    text-align: center;
  }
</style>
