<script lang="ts">
  import { explain, Refused } from "../api";
  import { useTable } from "../table/connection.svelte";
  import Loading from "../ui/Loading.svelte";
  import type { NotesFile, NotesReading, ReadCard } from "../wire";
  import ImportedCard from "./ImportedCard.svelte";
  import ReadCardRow from "./ReadCardRow.svelte";

  /** This reads pasted or picked notes as cards, and shows them to be corrected before any is kept. */
  let { back, open }: { back: () => void; open: (id: string) => void } = $props();

  const MOST_BYTES = 2_000_000;
  const MOST_FILES = 500;
  const MOST_OFFERED = 4;
  const table = useTable();
  const KEPT = `delve.importing.${table.id}`;
  type Work = { text: string; reading?: NotesReading; chosen: Record<string, boolean> };
  // Closing the book by a slip loses no correction.
  let work: Work = $state(JSON.parse(sessionStorage.getItem(KEPT) ?? '{"text": "", "chosen": {}}'));
  let imported = $state.raw<ReadCard[]>();
  let failure = $state("");
  let busy = $state(false);
  const kept = $derived(work.reading?.cards.filter(({ id }) => work.chosen[id]) ?? []);

  $effect(() => {
    const json = JSON.stringify(work);
    if (json.length < MOST_BYTES) sessionStorage.setItem(KEPT, json);
  });

  async function attempt(job: () => Promise<void>) {
    if (busy) return;
    [busy, failure] = [true, ""];
    await job().catch((error) => (failure = explain(error)));
    busy = false;
  }

  /** What players can already read changes only if the referee asks for it. */
  const isWanted = ({ status, shown }: ReadCard) => status === "new" || (status === "changed" && !shown);

  const read = (size: number, files: () => Promise<NotesFile[]>) =>
    attempt(async () => {
      if (size > MOST_BYTES) throw new Refused("These notes are over 2 MB. Import them in parts, without pictures.");
      const reading = await table.fetch<NotesReading>("/notes/reading", { files: await files() });
      work.chosen = Object.fromEntries(reading.cards.map((card) => [card.id, isWanted(card)]));
      work.reading = reading;
    });

  const readText = (text: string, html = false) => read(text.length, async () => [{ text, html }]);

  function pasted(event: ClipboardEvent) {
    if (work.text.trim()) return;
    const [text, html] = ["text/plain", "text/html"].map((type) => event.clipboardData?.getData(type) ?? "");
    if (!text.trim()) return;
    event.preventDefault();
    if (text.length <= MOST_BYTES) work.text = text;
    // An editor of Markdown also puts colored HTML on the clipboard, and there the plain text is the real thing.
    const rich = !!html && !/^#{1,6} /m.test(text);
    readText(rich ? html.replace(/<img\b[^>]*>/gi, "") : text, rich);
  }

  const base64 = (file: File) =>
    new Promise<string>((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
      reader.onerror = () => reject(new Refused(`${file.name} could not be opened.`));
      reader.readAsDataURL(file);
    });

  function picked(input: HTMLInputElement) {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > MOST_FILES) failure = `${MOST_FILES} files can be read at once. Import them in parts.`;
    else if (files.length)
      read(
        files.reduce((size, file) => size + file.size, 0),
        () => Promise.all(files.map(async (file) => ({ name: file.name, content: await base64(file) }))),
      );
  }

  const keep = () =>
    attempt(async () => {
      await table.fetch("/notes", { cards: kept });
      imported = $state.snapshot(kept);
      work = { text: "", chosen: {} };
    });

  const focus = (element: HTMLElement) => element.focus();
</script>

{#if imported}
  <div class="row">
    <button class="button" onclick={back}>‹ All cards</button>
    <h3 class="grow" tabindex="-1" {@attach focus}>
      {imported.length === 1 ? "The card is" : `${imported.length} cards are`} in the book
    </h3>
  </div>
  <ul aria-label="Ready for play">
    {#each ["place", "handout"] as kind (kind)}
      {#each imported.filter((card) => card.kind === kind && card.text).slice(0, MOST_OFFERED) as { id } (id)}
        <ImportedCard {id} {open} />
      {/each}
    {/each}
  </ul>
{:else if work.reading}
  <div class="row">
    <button class="button" onclick={() => ([work.reading, failure] = [undefined, ""])}>‹ Other notes</button>
    <h3 class="grow" tabindex="-1" {@attach focus}>How your notes read</h3>
    <button class="button primary" disabled={!kept.length} onclick={keep}>
      Keep {kept.length}
      {kept.length === 1 ? "card" : "cards"}
    </button>
  </div>
  {#if failure}<p class="bad" role="alert">{failure}</p>{/if}
  <p class="faint">Check what is secret. Players see a new card only once you stage it or show it.</p>
  <ul aria-label="The reading">
    {#each work.reading.cards as { id }, index (id)}
      <ReadCardRow bind:card={work.reading.cards[index]} bind:chosen={work.chosen[id]} names={work.reading.names} />
    {/each}
  </ul>
{:else}
  <div class="row">
    <button class="button" onclick={back}>‹ Back</button>
    <h3 class="grow">Import notes</h3>
  </div>
  <p class="faint">
    Headings become places and people, and [[links]] link. Comments, callouts and anything marked “Secret:” or “GM only”
    stay secret. You see the reading before anything is kept.
  </p>
  <textarea
    aria-label="Your notes"
    placeholder="Paste from Obsidian, a word processor or anywhere else."
    rows="9"
    onpaste={pasted}
    bind:value={work.text}
    {@attach focus}></textarea>
  {#if failure}<p class="bad" role="alert">{failure}</p>{/if}
  {#if busy}<Loading text="Reading…" />{/if}
  <div class="row">
    <button class="button primary" disabled={!work.text.trim()} onclick={() => readText(work.text)}>Read them</button>
    <label class="button">
      Pick files…
      <input
        class="spoken"
        type="file"
        multiple
        accept=".md,.markdown,.txt,.html,.htm"
        onchange={({ currentTarget }) => picked(currentTarget)}
      />
    </label>
  </div>
{/if}

<style>
  h3 {
    color: var(--accent);
    outline: none;
  }
  h3.grow {
    min-width: 5em;
  }
  label:focus-within {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
</style>
