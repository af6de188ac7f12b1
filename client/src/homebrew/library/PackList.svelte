<script lang="ts">
  import { call, explain } from "../../api";
  import { GAMES, gamesWith } from "../../games";
  import { keyFor } from "../../keys";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Loading from "../../ui/Loading.svelte";
  import Searchable from "../../ui/Searchable.svelte";
  import type { PackSummary, Summary } from "../../wire";
  import { ask, holdings, linkTo, table, trying } from "./library";
  import OutOfPlay from "./OutOfPlay.svelte";

  /** This lists every pack in the library. */
  const MOST_BYTES = 2_000_000;
  let packs = $state.raw<PackSummary[]>([]);
  let games = $state.raw(gamesWith().map(({ id }) => id));
  let [creating, name, game, examples] = $state([false, "", gamesWith()[0].id, false]);
  let failure = $state("");
  let importing = $state(false);
  let picker = $state<HTMLInputElement>();
  const current = $derived(packs.filter((pack) => !pack.deleted).toSorted((a, b) => +a.only_maps - +b.only_maps));
  const deleted = $derived(packs.filter((pack) => pack.deleted));
  let justDeleted = $state(false);

  async function load() {
    packs = await ask("/packs");
    if (table) games = [(game = (await call<Summary>(`/tables/${table}`, keyFor(table))).game)];
  }

  async function create(event: SubmitEvent) {
    event.preventDefault();
    const pack = await trying(() => ask<PackSummary>("/packs", { game, name, examples }));
    if (pack) location.hash = linkTo(pack.id);
  }

  async function bringIn() {
    const [file] = picker!.files!;
    picker!.value = "";
    failure = file.size > MOST_BYTES ? `${file.name}: a pack can be 2,000,000 bytes at most.` : "";
    if (failure) return;
    importing = true;
    try {
      const name = encodeURIComponent(file.name.replace(/\.toml$/i, ""));
      location.hash = linkTo((await ask<PackSummary>(`/packs/import?name=${name}`, file)).id);
    } catch (error) {
      failure = explain(error);
    }
    importing = false;
  }

  async function mark({ id }: PackSummary, deleted: boolean) {
    const now = await trying(() => ask<PackSummary>(`/packs/${id}`, { deleted }, "PATCH"));
    if (now) [packs, justDeleted] = [(await trying(() => ask<PackSummary[]>("/packs"))) ?? packs, true];
  }
</script>

{#await load()}
  <Loading text="Opening the library…" />
{:then}
  <p class="story">
    <i>
      Your own creatures, spells, classes, maps and adventures. Players see what characters are built from, and the rest
      only as they meet it.
    </i>
  </p>
  <div class="row">
    <button class="button primary" onclick={() => (creating = true)}><Icon name="quill-ink" /> New pack</button>
    <button class="button" aria-busy={importing} onclick={() => picker!.click()}>
      <Icon name="open-book" /> Import a pack
    </button>
    <input hidden type="file" accept=".toml,.txt" bind:this={picker} onchange={bringIn} />
    {#if table}<a class="button" href="/t/{table}">Back to the table</a>{/if}
  </div>
  {#if failure}<p class="panel bad failure" role="alert">{failure}</p>{/if}
  <Searchable items={current} nameOf={({ name }) => name} label="Search the packs" page={24}>
    {#snippet children(shown)}
      <div class="cards">
        {#each shown as pack (pack.id)}
          <section class="panel stack" aria-label={pack.name}>
            <a class="row" href={linkTo(pack.id)}>
              <Icon name={GAMES[pack.game].icon} size="34px" />
              <h2 class="grow">{pack.name}</h2>
            </a>
            <p class="grow">{holdings(pack)}</p>
            {#if pack.held_back.length || pack.clashes.length}<p><OutOfPlay summary={pack} /></p>{/if}
            <div class="row">
              <span class="faint grow">{GAMES[pack.game].title}{pack.in_new_tables ? " · in new tables" : ""}</span>
              <button class="button" aria-label="Delete {pack.name}" onclick={() => mark(pack, true)}>Delete</button>
            </div>
          </section>
        {/each}
      </div>
    {/snippet}
  </Searchable>
  {#if deleted.length}
    <details open={justDeleted}>
      <summary>Deleted packs</summary>
      {#each deleted as pack (pack.id)}
        <p class="row">
          <button class="button" aria-label="Bring back {pack.name}" onclick={() => mark(pack, false)}>
            Bring back
          </button>
          {pack.name}
        </p>
      {/each}
    </details>
  {/if}
{:catch error}
  <p class="panel" role="alert">
    {explain(error)}
    {table ? "" : "If you run a game here, open your table and choose Make your own, under Table."}
  </p>
{/await}

{#if creating}
  <Dialog title="A new pack" icon="quill-ink" close={() => (creating = false)}>
    <form class="stack" onsubmit={create}>
      <label class="field">Name <input required maxlength="80" pattern=".*\S.*" bind:value={name} /></label>
      <div class="row">
        {#each games as id (id)}
          <button type="button" class="button" aria-pressed={game === id} onclick={() => (game = id)}>
            <Icon name={GAMES[id].icon} />
            {GAMES[id].title}
          </button>
        {/each}
      </div>
      <label class="row"><input type="checkbox" bind:checked={examples} /> Start with working examples</label>
      <div><button class="button primary">Create it</button></div>
    </form>
  </Dialog>
{/if}

<style>
  .cards {
    grid-template-columns: repeat(auto-fill, minmax(min(320px, 100%), 1fr));
    gap: 10px;
  }
  a.row {
    text-decoration: none;
  }
  .failure {
    white-space: pre-line;
  }
  details p {
    margin-bottom: 6px;
  }
</style>
