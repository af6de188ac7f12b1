<script lang="ts">
  import { tick, untrack } from "svelte";
  import { explain } from "../api";
  import ArticleView from "../reference/ArticleView.svelte";
  import EntryGauge from "../simulator/EntryGauge.svelte";
  import TryOut from "../simulator/TryOut.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import Loading from "../ui/Loading.svelte";
  import type { EntryPreview, Mistake, NewerEntry, OpenPack, SavedPack } from "../wire";
  import Conflict from "./Conflict.svelte";
  import { copyOf, nameOf, shapeOf, trail, type Data, type Path } from "./data";
  import { Draft, provideDraft, type Workspace } from "./draft.svelte";
  import FlowChart from "./FlowChart.svelte";
  import EntryForm from "./forms/EntryForm.svelte";
  import { ask, counted, linkTo, singular, table, trying } from "./library/library";
  import { isPlayable, play } from "./library/playing";
  import Outline from "./Outline.svelte";
  import { keyOf, Slot, type Work } from "./unsaved";
  import { coin, spoken } from "./words";

  type Props = { workspace: Workspace; key: string; work: Work; saved: (pack: OpenPack) => void };
  let { workspace, key, work, saved }: Props = $props();

  const PAUSE_MS = 350;
  const draft = provideDraft(untrack(() => new Draft(workspace, work, saveBorrowed)));

  async function saveBorrowed(kind: string, entry: Data) {
    const path = `/packs/${workspace.pack.summary.id}/entries`;
    const pack = await trying(() => ask(path, { kind, entry, borrowed: true }, "PUT"));
    if (!pack) return false;
    saved(pack as OpenPack);
    looks++;
    return true;
  }
  const { kind, original } = draft.work;
  const { summary } = draft.workspace.pack;
  const { id: pack, game, name: packName } = summary;
  const builtIn = draft.workspace.schema.built_in[kind];
  const kept = $derived(workspace.pack.entries[kind] ?? []);
  const inPack = (id: unknown) => kept.find((entry) => entry.id === id);
  let was = $state(draft.work.was);
  // Changes that do not say what they began from are taken to conflict with the saved entry wherever they differ.
  const untouched = untrack(() => JSON.stringify(draft.work.entry) === JSON.stringify(inPack(was)));
  let base = $state.raw<Data>(untouched ? copyOf(draft.work.entry) : (draft.work.base ?? (draft.work.was ? {} : null)));
  let [merged, looks] = $state([false, 0]);
  let preview = $state.raw<EntryPreview & { of: string }>();
  let [failure, unkept, saving, simulating] = $state(["", false, false, false]);
  let main: HTMLElement;

  const replaced = $derived(builtIn.find(({ id }) => id === draft.entry.id));
  // A new entry's id follows its name. Once it is saved others may name it, so then the id stays.
  const newId = () =>
    coin(
      draft.entry.name || singular(kind),
      [...builtIn, ...kept].map(({ id }) => id as string),
    );
  const entry = $derived({ ...draft.entry, id: was || replaced ? draft.entry.id : newId() });
  const text = $derived(JSON.stringify(entry));
  let savedText = $state(untrack(() => JSON.stringify(inPack(was))));
  const changed = $derived(text !== savedText);
  const heldBack = $derived(preview?.held_back.find((held) => held.kind === kind && held.id === preview!.id));
  const conflict = $derived(preview?.newer?.conflicts.length ? preview.newer : undefined);
  const sound = $derived(preview?.of === text && !heldBack && !conflict);
  const elsewhere = $derived(
    preview?.mistakes.filter((mistake) => !draft.mistakes.includes(mistake) && !mine(mistake)) ?? [],
  );
  const chapter = $derived(draft.get(draft.opened) && draft.chapters.find(({ name }) => name === draft.opened[0]));

  const band = $derived(kind === "adventures" && chapter && draft.opened[0] === "bands" ? draft.opened[1] : undefined);
  const gauged = $derived(band !== undefined || ["encounters", "creatures", "monsters", "bosses"].includes(kind));

  const needsAHuman = $derived(!!entry.scenes && (entry.human_only || !Object.keys(entry.endings ?? {}).length));

  const mine = (mistake: Mistake) => mistake.kind === kind && mistake.entry === preview!.id;
  const slot = untrack(() => new Slot(pack, key, (moved) => history.replaceState(null, "", linkTo(pack, moved))));

  $effect(() => {
    if (changed) unkept = !slot.keep({ kind, was, original, base, entry: JSON.parse(text) });
    else slot.drop();
  });

  // Checks go one at a time, and another follows if the entry has moved on. A first save counts as moving on, since a
  // check that it overtook would find the entry twice.
  const question = $derived(`${was} ${looks} ${text}`);
  let checking = $state(false);
  let asked = "";
  $effect(() => {
    if (checking || question === asked) return;
    const timer = setTimeout(check, asked ? PAUSE_MS : 0);
    return () => clearTimeout(timer);
  });

  async function check() {
    const [of, from] = [text, base];
    [checking, asked] = [true, question];
    try {
      const answer = await ask<EntryPreview>(`/packs/${pack}/preview`, { kind, was, entry, base });
      // A save that came in between would be taken for somebody else's.
      const newer = saving || from !== base ? null : answer.newer;
      preview = { ...answer, newer, of };
      [draft.mistakes, failure] = [preview.mistakes.filter(mine), ""];
      if (newer && !newer.conflicts.length && of === text) adopt(newer, newer.mine);
    } catch (error) {
      failure = explain(error);
    }
    checking = false;
  }

  /** This goes on from the newer saved entry. The steps before would undo its changes too, so they are dropped. */
  function adopt(newer: NewerEntry, result: Data) {
    [draft.entry, draft.steps, base, was] = [copyOf(result), [], newer.saved, (newer.saved as Data).id];
    [savedText, merged, preview] = [JSON.stringify(newer.saved), true, preview && { ...preview, newer: null }];
    looks++;
  }

  /** This says whether it was saved. As a `copy`, it leaves the entry that it came from alone. */
  async function save(copy = false) {
    if (saving) return false;
    const sent = JSON.parse(text);
    if (copy) Object.assign(sent, { name: `${sent.name} (my copy)`, id: `${sent.id.slice(0, 70)}_copy` });
    saving = true;
    const change = copy ? { kind, entry: sent } : { kind, was, base, entry: sent };
    const now = await trying(() => ask<SavedPack>(`/packs/${pack}/entries`, change, "PUT"));
    saving = false;
    looks++;
    if (!now) return false;
    const id = (sent.id = now.saved!);
    slot.moveTo(keyOf(kind, id));
    if (copy) draft.entry.name = sent.name;
    [draft.entry.id, was, savedText] = [id, id, JSON.stringify(sent)];
    // After a merge the draft lacks the other changes, and the next check brings them in.
    base = now.merged ? sent : (now.entries[kind].find((kept: Data) => kept.id === id) ?? sent);
    draft.steps = draft.steps.map((step) => JSON.stringify({ ...JSON.parse(step), id }));
    saved(now);
    return true;
  }

  async function saveAndPlay(referee: boolean) {
    if (!changed || (await save())) await play(game, kind, entry.id, pack, referee);
  }

  function discard() {
    if (!confirm("Throw away the changes that you have not saved?")) return;
    slot.drop();
    location.hash = linkTo(pack);
  }

  async function show({ path }: Mistake) {
    draft.opened = draft.chapters.some(({ name }) => name === path[0]) && path.length > 1 ? path.slice(0, 2) : [];
    await tick();
    const mistake = [...main.querySelectorAll<HTMLElement>(".mistake")].find(
      (element) => element.dataset.path === JSON.stringify(path),
    );
    (mistake ?? main).scrollIntoView({ block: "center" });
    mistake?.parentElement!.querySelector<HTMLElement>("input, select, textarea")?.focus({ preventScroll: true });
  }

  const where = (path: Path) =>
    trail(draft.layouts, workspace.schema.shapes.kinds[kind], draft.entry, path).join(" › ");

  function shortcut(event: KeyboardEvent) {
    if (!(event.ctrlKey || event.metaKey)) return;
    const typing = (event.target as HTMLElement).matches("input, textarea");
    if (event.key === "s") save();
    else if (event.key === "z" && !typing && draft.steps.length) draft.undo();
    else return;
    event.preventDefault();
  }

  // On a phone the outline is above the form, which would otherwise change out of sight.
  $effect(() => {
    if (draft.opened.length && main.getBoundingClientRect().top > innerHeight / 2) main.scrollIntoView();
  });
</script>

<svelte:window
  onkeydown={shortcut}
  onfocus={() => looks++}
  onbeforeunload={(event) => changed && unkept && event.preventDefault()}
/>

<div class="bar panel row">
  <a class="button" href={linkTo(pack)} aria-label="Back to {packName}">← <span class="roomy">{packName}</span></a>
  <span class="grow faint" role="status">
    {#if draft.mistakes.length}
      <button class="bad" onclick={() => show(draft.mistakes[0])}>{counted(draft.mistakes.length, "mistakes")}</button> ·
    {/if}
    {changed ? "Not saved" : "Saved"}
  </span>
  <button class="button" disabled={!draft.steps.length} onclick={() => draft.undo()}>Undo</button>
  <button class="button primary" disabled={!changed} onclick={() => save()}>Save</button>
</div>

{#if conflict}
  <div {@attach (panel) => panel.scrollIntoView({ block: "center" })}>
    <Conflict
      newer={conflict}
      {where}
      busy={preview?.of !== text}
      adopt={(result) => adopt(conflict, result)}
      copy={() => save(true)}
    />
  </div>
{:else if merged}
  <p class="panel">This was changed in another tab or page, and now has those changes too.</p>
{/if}

<div class={["editor", { outlined: draft.chapters.length }]}>
  {#if draft.chapters.length}<div class="outline"><Outline /></div>{/if}
  <section class="panel stack form" aria-label="The form" bind:this={main}>
    {#if chapter}
      {const part = $derived(shapeOf(draft.layouts, chapter.shape.of![1], draft.get(draft.opened)).part!)}
      <div class="row">
        <h2 class="grow">{nameOf(draft.get(draft.opened), String(draft.opened[1]))}</h2>
        <button class="button" onclick={() => draft.set(draft.opened)}>Delete this {singular(chapter.name)}</button>
      </div>
      {#key draft.opened}<EntryForm {part} path={draft.opened} omit={[]} />{/key}
    {:else}
      <h2>{entry.name || `A new ${singular(kind)}`}</h2>
      {#if !was && original && !inPack(original)}
        <label class="row">
          <input type="checkbox" checked={!!replaced} onchange={() => draft.set(["id"], replaced ? "" : original)} />
          <span class="grow">Use it in place of the built-in {builtIn.find(({ id }) => id === original)?.name}</span>
        </label>
      {:else if replaced}
        <p class="faint">At a table with this pack, it takes the place of the built-in {replaced.name}.</p>
      {/if}
      {#if draft.entry.scenes}
        <label class="row">
          <input
            type="checkbox"
            checked={needsAHuman}
            disabled={!Object.keys(entry.endings ?? {}).length}
            onchange={() => draft.set(["human_only"], needsAHuman ? undefined : true)}
          />
          <span class="grow">A person will referee it, so it needs no ending and no ways between its scenes</span>
        </label>
        {#if !needsAHuman}<FlowChart />{/if}
      {/if}
      <EntryForm
        part={draft.shape.part!}
        path={[]}
        omit={[
          ...["id", "source", "house_part", "human_only"].filter((name) => !draft.mistakesAt([name]).length),
          ...draft.chapters.map(({ name }) => name),
        ]}
      />
    {/if}
  </section>
  <aside class="stack">
    {#if !preview && !failure}<Loading text="Checking…" />{/if}
    {#if gauged && preview && !heldBack}
      <EntryGauge {game} pack={preview.text} {kind} id={preview.id ?? entry.id} band={band?.toString()} {table} />
    {/if}
    {#if preview?.proof && !draft.chapters.length}<section aria-label="Rules block">
        <ArticleView article={preview.proof} />
      </section>{/if}
    {#if failure}<p class="panel bad" role="alert">{failure}</p>{/if}
    {#if preview?.mistakes.length}
      <section class="panel stack" aria-label="Mistakes">
        <h3 class="bad">{heldBack ? "To mend before it can be played" : "To mend elsewhere in the pack"}</h3>
        {#if heldBack}<p>{heldBack.note}</p>{/if}
        {#each draft.mistakes as mistake, index (index)}
          <button onclick={() => show(mistake)}><u>{where(mistake.path)}</u> {mistake.problem}</button>
        {/each}
        {#each elsewhere as mistake, index (index)}
          <p class="faint"><b>In {spoken(mistake.entry)}:</b> {mistake.problem} {mistake.advice}</p>
        {/each}
      </section>
    {/if}
    <div class="row">
      {#if !["cards", "arcs", "calls", "storylets", "buildings", "name_lists"].includes(kind)}
        <button class="button" disabled={!sound} onclick={() => (simulating = true)}>
          <Icon name="crossed-swords" /> Try it in the simulator
        </button>
      {/if}
      {#if isPlayable(game, kind, true) && !table}
        <button class="button" disabled={!sound} onclick={() => saveAndPlay(true)}>
          <Icon name="gavel" />
          {changed ? "Save and run it" : "Run it"}
        </button>
      {/if}
      {#if isPlayable(game, kind, false) && !table && !needsAHuman}
        <button class="button" disabled={!sound} onclick={() => saveAndPlay(false)}>
          <Icon name="three-friends" />
          {changed ? "Save and play it" : "Play it"}
        </button>
      {/if}
      {#if changed}<button class="button" onclick={discard}>Discard</button>{/if}
    </div>
    {#if changed}
      <p class={unkept ? "bad" : "faint"}>
        {unkept
          ? "This browser has no room to keep your changes. Save them."
          : "Until you save, this browser keeps your changes."}
      </p>
    {/if}
  </aside>
</div>

{#if simulating && preview}
  <Dialog title="Try {entry.name}" icon={entry.icon} wide close={() => (simulating = false)}>
    <TryOut {game} pack={preview.text} {kind} id={preview.id ?? entry.id} {table} />
  </Dialog>
{/if}

<style>
  .bar {
    position: sticky;
    top: 4px;
    z-index: 2;
    flex-wrap: nowrap;
    padding: 6px 8px;
  }
  .bar .button {
    flex: none;
  }
  .bar .primary:disabled {
    border-color: var(--rule);
    background: none;
    color: var(--faint);
  }
  .roomy {
    display: none;
  }
  .editor {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 12px;
  }
  .form {
    gap: 12px;
    scroll-margin-top: 64px;
  }
  @media (min-width: 900px) {
    .roomy {
      display: inline;
    }
    .editor {
      grid-template-columns: minmax(0, 1fr) 330px;
    }
    aside {
      position: sticky;
      top: 68px;
      max-height: calc(100dvh - 76px);
      overflow-y: auto;
    }
    .outlined {
      grid-template: "outline form" auto "aside form" 1fr / 280px minmax(0, 1fr);
    }
    .outlined .form {
      grid-area: form;
    }
    .outlined aside {
      grid-area: aside;
    }
  }
</style>
