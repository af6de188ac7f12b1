<script lang="ts">
  import { untrack } from "svelte";
  import { explain } from "../../api";
  import Loading from "../../ui/Loading.svelte";
  import type { JournalEntryView, Screen } from "../../wire";
  import { useTable } from "../connection.svelte";

  /** These are the shared notes or, if `secret`, the ones that only their writer can read. */
  let { screen, secret }: { screen: Screen; secret: boolean } = $props();

  const table = useTable();
  const UNSENT = untrack(() => `delve.${secret ? "notes" : "journal"}.${table.id}`);
  const changes = $derived(screen.journal_changes);
  const mayWrite = $derived(
    secret || screen.host || screen.chairs.some((seat) => [seat.person, seat.lender].includes(screen.me)),
  );
  let entries = $state.raw<JournalEntryView[]>();
  let text = $state(localStorage.getItem(UNSENT) ?? "");
  let editing = $state<{ id: string; text: string; was: string }>();
  let failure = $state("");
  let busy = false;

  // Closing the dialog by a slip loses no words.
  $effect(() => (text ? localStorage.setItem(UNSENT, text) : localStorage.removeItem(UNSENT)));
  $effect(() => {
    const asked = changes;
    table.fetch<JournalEntryView[]>(secret ? "/private-notes" : "/journal").then(
      (found) => asked === changes && (entries = found.reverse()),
      (error) => (failure = explain(error)),
    );
  });

  async function write(words: string, entry = "", was: string | null = null, struck = false) {
    if (busy) return false;
    busy = true;
    failure = await table.attempt({ command: "write", text: words, entry, was, struck, private: secret });
    busy = false;
    return !failure;
  }

  async function add(event: Event) {
    event.preventDefault();
    if (await write(text)) text = "";
  }

  /** With no `was`, the words become a new entry. */
  async function save(was?: string) {
    if (editing && (await write(editing.text, was === undefined ? "" : editing.id, was))) editing = undefined;
  }

  const day = (seconds: number) => new Date(seconds * 1000).toLocaleDateString(undefined, { dateStyle: "medium" });
</script>

{#if mayWrite}
  <form class="stack" onsubmit={add}>
    <textarea
      class="story"
      aria-label="A new entry"
      placeholder={secret ? "Plans and suspicions." : "Names, clues, debts and promises."}
      rows="3"
      maxlength="4000"
      required
      bind:value={text}></textarea>
    <p class="row">
      <button class="button primary">Write it down</button>
      <span class="faint">
        {secret ? "Only you can read these." : "Everyone at the table can read these. Secrets go in My notes."}
      </span>
    </p>
  </form>
{/if}
{#if failure}<p class="bad" role="alert">{failure}</p>{/if}
{#each entries ?? [] as entry (entry.id)}
  <article class="stack">
    <p class="row">
      <span class="grow"><b>{entry.author}</b> <span class="faint">{day(entry.written)}</span></span>
      {#if entry.struck}
        <button class="button" onclick={() => write(entry.text, entry.id, entry.text)}>Restore</button>
      {:else if entry.mine && editing?.id !== entry.id}
        <button class="button" onclick={() => (editing = { id: entry.id, text: entry.text, was: entry.text })}>
          Edit
        </button>
        <button class="button" onclick={() => write(entry.text, entry.id, entry.text, true)}>Strike</button>
      {/if}
    </p>
    {#if editing?.id === entry.id}
      {const overtaken = $derived(entry.text !== editing.was && entry.text !== editing.text.trim())}
      <form class="stack" onsubmit={(event) => (event.preventDefault(), save(overtaken ? undefined : editing!.was))}>
        {#if overtaken}
          <p class="bad" role="alert">This entry was changed somewhere else meanwhile. It now says:</p>
          <p class="story words">{entry.text}</p>
        {/if}
        <textarea class="story" aria-label="Your entry" rows="4" maxlength="4000" required bind:value={editing.text}
        ></textarea>
        <p class="row">
          <button class="button primary">{overtaken ? "Keep both" : "Save"}</button>
          {#if overtaken}<button type="button" class="button" onclick={() => save(entry.text)}>Replace it</button>{/if}
          <button type="button" class="button" onclick={() => (editing = undefined)}>Cancel</button>
        </p>
      </form>
    {:else if entry.struck}
      <p class="faint">Struck out, and shown only to you: <s>{entry.text}</s></p>
    {:else}
      <p class="story words">{entry.text}</p>
    {/if}
  </article>
{:else}
  {#if entries}
    <p class="faint">
      The pages are still blank. {secret
        ? ""
        : mayWrite
          ? "What you write here greets everyone after a break."
          : "Take a seat to write in them."}
    </p>
  {:else if !failure}<Loading text="Opening the journal…" />{/if}
{/each}

<style>
  article {
    gap: 2px;
    padding-top: 8px;
    border-top: 1px solid var(--rule);
  }
  .words {
    font-size: 1.08rem;
    white-space: pre-wrap;
  }
</style>
