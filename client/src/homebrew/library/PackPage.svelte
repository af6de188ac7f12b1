<script lang="ts">
  import { SvelteSet } from "svelte/reactivity";
  import { explain } from "../../api";
  import { GAMES } from "../../games";
  import Loading from "../../ui/Loading.svelte";
  import type { OpenPack, PackSummary, EditorSchema } from "../../wire";
  import { copyOf } from "../data";
  import type { Workspace } from "../draft.svelte";
  import Editor from "../Editor.svelte";
  import { keyOf, recall, type Work } from "../unsaved";
  import Contents from "./Contents.svelte";
  import { ask, linkTo, trying } from "./library";

  /** This shows a pack's contents or, with a `draft`, the editor. */
  let { id, draft }: { id: string; draft: string } = $props();

  let workspace = $state.raw<Workspace>();
  const begun: Record<string, Work> = {};

  const MAPS_OPENED = 12;
  const others = new SvelteSet<OpenPack>();
  const unopened = new SvelteSet<PackSummary>();

  async function load() {
    const pack = await ask<OpenPack>(`/packs/${id}`);
    const { game } = pack.summary;
    const [schema] = await Promise.all([
      ask<EditorSchema>(`/workbench/${game}`),
      GAMES[game].homebrew?.needsCatalog && GAMES[game].loadCatalog(),
    ]);
    workspace = { pack, schema, others, unopened };
    trying(() => loadOthers(game));
  }

  /** They are only there to be copied from, so nothing waits for them. */
  async function loadOthers(game: string) {
    const packs = (await ask<PackSummary[]>("/packs")).filter(
      (pack) => pack.game === game && pack.id !== id && !pack.deleted,
    );
    const maps = packs.filter((pack) => pack.only_maps && pack.counts.encounters === 1);
    for (const map of maps.slice(MAPS_OPENED)) unopened.add(map);
    for (const pack of packs) if (!unopened.has(pack)) others.add(await ask(`/packs/${pack.id}`));
  }

  function begin(work: Work) {
    const key = keyOf(work.kind, work.was ?? String(Date.now()));
    if (!work.was) begun[key] = work;
    location.hash = linkTo(id, key);
  }

  function opened(): Work | undefined {
    if (!draft) return undefined;
    const [kind, was] = draft.split(/\.(.*)/);
    const entry = workspace!.pack.entries[kind]?.find((entry) => entry.id === was);
    return recall(id, draft) ?? (entry ? { kind, was, entry: copyOf(entry) } : begun[draft]);
  }

  const update = (pack: OpenPack) => (workspace = { ...workspace!, pack });
</script>

{#await load()}
  <Loading text="Opening the pack…" />
{:then}
  {#key draft}
    {const work = opened()}
    {#if work}
      <Editor workspace={workspace!} key={draft} {work} saved={update} />
    {:else}
      <Contents workspace={workspace!} changed={update} {begin} />
    {/if}
  {/key}
{:catch error}
  <p class="panel" role="alert">{explain(error)} <a href={linkTo()}>All packs</a></p>
{/await}
