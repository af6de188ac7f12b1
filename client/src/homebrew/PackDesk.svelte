<script lang="ts">
  import { explain } from "../api";
  import { loadCompendium } from "../multiverse/compendium";
  import type { OpenPack, PackSummary, Workbench } from "../wire";
  import Contents from "./Contents.svelte";
  import { copyOf } from "./data";
  import type { Desk } from "./draft.svelte";
  import Editor from "./Editor.svelte";
  import { ask, linkTo } from "./library";
  import { keyOf, recall, type Work } from "./unsaved";

  /** A pack's contents or, with a `draft`, the editor. */
  let { id, draft }: { id: string; draft: string } = $props();

  let desk = $state.raw<Desk>();
  const begun: Record<string, Work> = {};

  async function load() {
    const [pack, every] = await Promise.all([ask<OpenPack>(`/packs/${id}`), ask<PackSummary[]>("/packs")]);
    const { game } = pack.summary;
    const siblings = every.filter((one) => one.game === game && one.id !== id && !one.deleted);
    const [bench, others] = await Promise.all([
      ask<Workbench>(`/workbench/${game}`),
      Promise.all(siblings.map((one) => ask<OpenPack>(`/packs/${one.id}`))),
      game === "multiverse" && loadCompendium(),
    ]);
    desk = { pack, bench, others };
  }

  function begin(work: Work) {
    const key = keyOf(work.kind, work.was ?? String(Date.now()));
    if (!work.was) begun[key] = work;
    location.hash = linkTo(id, key);
  }

  function opened(): Work | undefined {
    if (!draft) return undefined;
    const [kind, was] = draft.split(/\.(.*)/);
    const entry = desk!.pack.entries[kind]?.find((one) => one.id === was);
    return recall(id, draft) ?? (entry ? { kind, was, entry: copyOf(entry) } : begun[draft]);
  }

  const update = (pack: OpenPack) => (desk = { ...desk!, pack });
</script>

{#await load()}
  <p class="faint">Opening the pack…</p>
{:then}
  {#key draft}
    {const work = opened()}
    {#if work}
      <Editor desk={desk!} key={draft} {work} saved={update} />
    {:else}
      <Contents desk={desk!} changed={update} {begin} />
    {/if}
  {/key}
{:catch error}
  <p class="panel" role="alert">{explain(error)} <a href={linkTo()}>All packs</a></p>
{/await}
