<script lang="ts">
  import { tick } from "svelte";
  import ShowTo from "../pictures/ShowTo.svelte";
  import { useTable } from "../table/connection.svelte";
  import { isReferee } from "../table/seats/seats";
  import Loading from "../ui/Loading.svelte";
  import type { Screen } from "../wire";
  import CardEditor from "./CardEditor.svelte";
  import CardIndex from "./CardIndex.svelte";
  import CardPacks from "./CardPacks.svelte";
  import CardPage from "./CardPage.svelte";
  import DeletedCards from "./DeletedCards.svelte";
  import { draftOf, keepDraft, keptDraft, newDraft } from "./drafts";
  import type { CardKind } from "./kinds";

  /** The book closes when a card is staged. */
  let { screen, close }: { screen: Screen; close: () => void } = $props();

  const table = useTable();
  const writes = $derived(
    isReferee(screen) || (screen.host && !screen.chairs.some((seat) => seat.id === "referee" && seat.person)),
  );
  /** These are the cards that links have led through, the open one last. */
  let trail = $state<string[]>([]);
  let draft = $state(keptDraft(table.id));
  let tool = $state<"deleted" | "packs" | "notes">();
  let search = $state({ words: "", kind: "" as CardKind | "" });
  let page: HTMLElement;

  $effect(() => keepDraft(table.id, draft));

  /** The button that was tapped is about to go, so the new page takes the focus. */
  async function turn(change: () => unknown) {
    change();
    await tick();
    page.closest("dialog")?.scrollTo(0, 0);
    (page.querySelector<HTMLElement>("[data-first]") ?? page).focus({ preventScroll: true });
  }

  const open = (id: string) => turn(() => id === trail.at(-1) || trail.push(id));
  const toIndex = () => turn(() => (tool = undefined));

  function written(id?: string) {
    draft = undefined;
    if (id && id !== trail.at(-1)) trail.push(id);
  }
</script>

<div class="stack" tabindex="-1" bind:this={page}>
  {#if draft && writes}
    <CardEditor bind:draft secrets={isReferee(screen)} done={(id) => turn(() => written(id))} />
  {:else if trail.length}
    {#key trail.at(-1)}
      <CardPage
        {screen}
        id={trail.at(-1)!}
        {open}
        back={() => turn(() => trail.pop())}
        edit={(card) => turn(() => (draft = draftOf(card)))}
        staged={close}
      />
    {/key}
  {:else if tool === "deleted" && writes}
    <DeletedCards back={toIndex} />
  {:else if tool === "notes" && isReferee(screen)}
    {#await import("./ImportNotes.svelte")}
      <Loading text="Sharpening the quill…" />
    {:then { default: ImportNotes }}
      <ImportNotes back={toIndex} open={(id) => ((tool = undefined), open(id))} />
    {:catch}
      <p class="bad">That could not be loaded. Reload the page.</p>
    {/await}
  {:else if tool === "packs" && isReferee(screen)}
    <CardPacks {screen} back={toIndex} />
  {:else}
    <CardIndex
      bind:search
      {open}
      write={() => turn(() => (draft = newDraft(search.kind || "person", search.words.trim())))}
      staged={close}
    >
      {#if isReferee(screen)}
        <button class="button" onclick={() => (tool = "notes")}>Import notes</button>
        <button class="button" onclick={() => turn(() => (tool = "packs"))}>Packs</button>
      {/if}
      <ShowTo />
      <button class="button" onclick={() => turn(() => (tool = "deleted"))}>Deleted cards</button>
    </CardIndex>
  {/if}
</div>

<style>
  div {
    min-height: min(60dvh, 480px);
    gap: 10px;
    outline: none;
  }
</style>
