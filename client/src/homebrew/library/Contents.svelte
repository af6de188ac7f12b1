<script lang="ts">
  import { onMount } from "svelte";
  import { download } from "../../download";
  import { GAMES } from "../../games";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { OpenPack, PackSummary } from "../../wire";
  import { nameOf, trail, type Data } from "../data";
  import type { Workspace } from "../draft.svelte";
  import Remove from "../forms/Remove.svelte";
  import NewEntry from "../NewEntry.svelte";
  import { keyOf, unsaved, type Work } from "../unsaved";
  import { spoken } from "../words";
  import { ask, counted, fileOf, linkTo, playable, singular, table, trying } from "./library";

  /** This shows one pack's settings and its entries. */
  type Props = { workspace: Workspace; changed: (pack: OpenPack) => void; begin: (work: Work) => void };
  let { workspace, changed, begin }: Props = $props();

  const { summary, entries, mistakes, deleted_entries } = $derived(workspace.pack);
  const drafts = $derived(unsaved(summary.id));
  let adding = $state("");
  let deleting = $state.raw<{ kind: string; entry: Data }>();
  let justDeleted = $state(false);
  let asked = 0;

  async function change(how: Partial<PackSummary>) {
    asked++;
    const now = await trying(() => ask<PackSummary>(`/packs/${summary.id}`, how, "PATCH"));
    if (now) changed({ ...workspace.pack, summary: now });
  }

  async function send(path: string, body: object, method?: string) {
    asked++;
    const now = await trying(() => ask<OpenPack>(`/packs/${summary.id}${path}`, body, method));
    if (now) changed(now);
    else await refresh();
  }

  /** Another tab may have changed the pack. An answer that a change has overtaken is dropped. */
  async function refresh() {
    const turn = ++asked;
    const now = await ask<OpenPack>(`/packs/${summary.id}`).catch(() => undefined);
    if (now && turn === asked) changed(now);
  }

  onMount(() => {
    refresh();
    return () => asked++;
  });

  async function remove({ kind, entry }: NonNullable<typeof deleting>) {
    [deleting, justDeleted] = [undefined, true];
    await send("/entries", { kind, was: entry.id }, "PUT");
  }

  const day = (seconds: number) =>
    new Date(seconds * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
</script>

<svelte:window onfocus={refresh} />

<section class="panel stack">
  <div class="row">
    <a class="button" href={linkTo()}>← All packs</a>
    <input
      class="grow story"
      aria-label="The pack's name"
      maxlength="80"
      value={summary.name}
      onchange={({ currentTarget }) => currentTarget.value.trim() && change({ name: currentTarget.value })}
    />
  </div>
  <div class="row">
    <button
      class="button primary"
      onclick={() => (adding = GAMES[summary.game].homebrew?.firstKind ?? Object.keys(workspace.schema.built_in)[0])}
    >
      <Icon name="quill-ink" /> Add or copy an entry
    </button>
    <button
      class="button"
      onclick={() => trying(async () => download(`${summary.name}.toml`, await fileOf(summary.id)))}
    >
      <Icon name="save-arrow" /> Download
    </button>
    {#if !table}
      <label class="row">
        <input
          type="checkbox"
          checked={summary.in_new_tables}
          onchange={() => change({ in_new_tables: !summary.in_new_tables })}
        />
        Use in new tables
      </label>
    {/if}
  </div>
  <p class="faint">
    For {GAMES[summary.game].title}. A running table changes only when its referee takes the edits up, under Table.
  </p>
</section>

{#if summary.clashes.length}
  <section class="panel stack" aria-label="Shared ids">
    <h2 class="bad">Shared with another pack</h2>
    {#each summary.clashes as { kind, id, other_pack, hidden, separable, note }, index (index)}
      <p class="row">
        <span class="grow note">{note}</span>
        {#if hidden && separable}
          <button class="button" onclick={() => send("/separate", { kind, id })}>Keep both in play</button>
        {:else}
          <a class="button" href={linkTo(other_pack)}>Open the other pack</a>
        {/if}
      </p>
    {/each}
  </section>
{/if}

{#if mistakes.length}
  <section class="panel stack" aria-label="Mistakes">
    <h2 class="bad">{counted(mistakes.length, "mistakes")} to mend</h2>
    {#each summary.held_back as { note }, index (index)}<p class="bad">{note}</p>{/each}
    {#if playable(summary)}<p>The rest of the pack can be played.</p>{/if}
    {#each mistakes as { kind, entry, path, problem, advice }, index (index)}
      {const own = $derived(entries[kind]?.find(({ id }) => id === entry))}
      <p>
        {#if own}<a href={linkTo(summary.id, keyOf(kind, entry))}>{nameOf(own, entry)}</a>{:else}<b>
            {spoken(entry)}
          </b>{/if}:
        {#if path.length}<i>
            {trail(workspace.schema.shapes.layouts, workspace.schema.shapes.kinds[kind], own, path).join(" › ")}.
          </i>{/if}
        {problem} <span class="faint">{advice}</span>
      </p>
    {/each}
  </section>
{/if}

{#snippet card(key: string, entry: Data)}
  <a class="button grow" href={linkTo(summary.id, key)}>
    <Icon name={entry.icon} size="32px" />
    <span class="grow">{entry.name || "Unnamed"}</span>
  </a>
{/snippet}

{#if drafts.length}
  <section class="stack" aria-label="Not saved yet">
    <h2>Not saved yet</h2>
    <div class="cards">
      {#each drafts as [key, { entry }] (key)}{@render card(key, entry)}{/each}
    </div>
  </section>
{/if}

{#each Object.keys(workspace.schema.shapes.kinds).filter((kind) => entries[kind]) as kind (kind)}
  <section class="stack" aria-label={spoken(kind)}>
    <h2>{spoken(kind)}</h2>
    <div class="cards">
      {#each entries[kind] as entry (entry.id)}
        <div class="row">
          {@render card(keyOf(kind, entry.id as string), entry)}
          <Remove what={String(entry.name)} remove={() => (deleting = { kind, entry })} />
        </div>
      {/each}
    </div>
  </section>
{:else}
  <p class="story"><i>Nothing here yet. The quickest start is to copy something close, and change it.</i></p>
{/each}

{#if deleted_entries.length}
  <details open={justDeleted}>
    <summary>Deleted entries</summary>
    {#each deleted_entries as { id, kind, name, deleted } (id)}
      <p class="row">
        <button class="button" aria-label="Bring back {name}" onclick={() => send(`/deleted/${id}`, {})}>
          Bring back
        </button>
        <span class="grow">{name} <span class="faint">{singular(kind)} · {day(deleted)}</span></span>
      </p>
    {/each}
  </details>
{/if}

{#if deleting}
  {const doomed = $derived(deleting)}
  <Dialog
    title="Delete {nameOf(doomed.entry, doomed.entry.id)}?"
    icon={doomed.entry.icon}
    close={() => (deleting = undefined)}
  >
    <p>You can bring this {singular(doomed.kind)} back from Deleted entries, at the foot of the pack's page.</p>
    <div class="row">
      <button class="button primary" onclick={() => (deleting = undefined)}>Keep it</button>
      <button class="button" onclick={() => remove(doomed)}>Delete it</button>
    </div>
  </Dialog>
{/if}

{#if adding}<NewEntry {workspace} bind:kind={adding} {begin} close={() => (adding = "")} />{/if}

<style>
  input.story {
    flex-basis: 180px;
    font-size: 1.3rem;
    font-weight: 700;
  }
  .cards {
    grid-template-columns: repeat(auto-fill, minmax(min(260px, 100%), 1fr));
  }
  .note {
    flex-basis: 240px;
  }
  details p {
    margin-bottom: 6px;
  }
  .cards .row {
    gap: 0;
  }
</style>
