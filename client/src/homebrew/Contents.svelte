<script lang="ts">
  import { download } from "../download";
  import Icon from "../ui/Icon.svelte";
  import type { OpenPack, PackSummary } from "../wire";
  import Adding from "./Adding.svelte";
  import { nameOf, type Data } from "./data";
  import type { Desk } from "./draft.svelte";
  import { ask, counted, fileOf, GAMES, linkTo, table, trying } from "./library";
  import Remove from "./Remove.svelte";
  import { keyOf, unsaved, type Work } from "./unsaved";
  import { spoken } from "./words";

  /** One pack: its settings and its entries. */
  type Props = { desk: Desk; changed: (pack: OpenPack) => void; begin: (work: Work) => void };
  let { desk, changed, begin }: Props = $props();

  const { summary, entries, mistakes } = $derived(desk.pack);
  const drafts = $derived(unsaved(summary.id));
  let adding = $state("");
  let removed = $state.raw<{ kind: string; entry: Data }[]>([]);

  async function change(how: Partial<PackSummary>) {
    const now = await trying(() => ask<PackSummary>(`/packs/${summary.id}`, how, "PATCH"));
    if (now) changed({ ...desk.pack, summary: now });
  }

  async function put(change: object): Promise<boolean> {
    const now = await trying(() => ask<OpenPack>(`/packs/${summary.id}/entries`, change, "PUT"));
    if (now) changed(now);
    return !!now;
  }

  async function remove(kind: string, entry: Data) {
    if (await put({ kind, was: entry.id })) removed = [...removed, { kind, entry }];
  }

  async function restore(gone: (typeof removed)[number]) {
    if (await put(gone)) removed = removed.filter((one) => one !== gone);
  }
</script>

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
    <button class="button primary" onclick={() => (adding = summary.game === "multiverse" ? "creatures" : "monsters")}>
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

{#each removed as gone, index (index)}
  <p class="panel row" role="status">
    <span class="grow">{nameOf(gone.entry, gone.entry.id)} is deleted.</span>
    <button class="button" onclick={() => restore(gone)}>Bring it back</button>
  </p>
{/each}

{#if mistakes.length}
  <section class="panel stack" aria-label="Mistakes">
    <h2 class="bad">{counted(mistakes.length, "mistakes")} to mend before it can be played</h2>
    {#each mistakes as { kind, entry, problem, advice }, index (index)}
      {const own = $derived(entries[kind]?.find(({ id }) => id === entry))}
      <p>
        {#if own}<a href={linkTo(summary.id, keyOf(kind, entry))}>{nameOf(own, entry)}</a>{:else}<b>
            {spoken(entry)}
          </b>{/if}:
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

{#each Object.keys(desk.bench.shapes.kinds).filter((kind) => entries[kind]) as kind (kind)}
  <section class="stack" aria-label={spoken(kind)}>
    <h2>{spoken(kind)}</h2>
    <div class="cards">
      {#each entries[kind] as entry (entry.id)}
        <div class="row">
          {@render card(keyOf(kind, entry.id as string), entry)}
          <Remove what={String(entry.name)} remove={() => remove(kind, entry)} />
        </div>
      {/each}
    </div>
  </section>
{:else}
  <p class="story"><i>Nothing here yet. The quickest start is to copy something close, and change it.</i></p>
{/each}

{#if adding}<Adding {desk} bind:kind={adding} {begin} close={() => (adding = "")} />{/if}

<style>
  input.story {
    flex-basis: 180px;
    font-size: 1.3rem;
    font-weight: 700;
  }
  .cards {
    grid-template-columns: repeat(auto-fill, minmax(min(260px, 100%), 1fr));
  }
  .cards .row {
    gap: 0;
  }
</style>
