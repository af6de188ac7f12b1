<script lang="ts">
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { FormField, Shape } from "../wire";
  import { pairsOf } from "./data";
  import { useDraft } from "./draft.svelte";
  import { leads, stop } from "./flow";
  import Mistakes from "./forms/Mistakes.svelte";
  import Help from "./forms/Help.svelte";
  import { singular } from "./library/library";
  import { startOf } from "./starts";
  import { coin, spoken } from "./words";

  /** This lists an adventure's scenes, bands, clues, clocks and endings. */
  const ABOUT: Record<string, string> = {
    story: "Talk, obstacles and choices, with no map.",
    settlement: "A town, with a market, rumors and rest.",
    region: "Wild country, crossed hex by hex.",
    site: "A dungeon or ruin, walked square by square.",
  };
  const draft = useDraft();
  let adding = $state.raw<FormField>();
  let name = $state("");
  const kinds = $derived(
    adding && (adding.shape.of![1].form === "either" ? adding.shape.of![1].of! : [adding.shape.of![1]]),
  );

  function add(shape: Shape) {
    const list = adding!.name;
    const taken = draft.chapters.flatMap((chapter) => pairsOf(draft.entry[chapter.name]).map(([id]) => id));
    const [id, start] = [coin(name.split(" ").slice(0, 4).join(" "), taken), startOf(draft.layouts, shape)];
    draft.set([list, id], { ...start, ["name" in start ? "name" : "text"]: name });
    [draft.opened, adding, name] = [[list, id], undefined, ""];
  }
</script>

<nav class="panel" aria-label="Outline">
  <button class="stop" aria-current={!draft.opened.length} onclick={() => (draft.opened = [])}>
    <Icon name="treasure-map" /> <b>Overview</b>
  </button>
  {#each draft.chapters as chapter (chapter.name)}
    <div class="row">
      <h2 class="grow">{chapter.label}</h2>
      <button class="add" aria-label="Add {singular(chapter.name)}" onclick={() => (adding = chapter)}>+ Add</button>
    </div>
    {#each pairsOf(draft.entry[chapter.name]) as [id] (id)}
      {const here = $derived([chapter.name, id])}
      {const { name, icon } = $derived(stop(draft, chapter.name, id))}
      {const onward = $derived(leads(draft, chapter.name, id))}
      <button class="stop" aria-current={String(draft.opened) === String(here)} onclick={() => (draft.opened = here)}>
        <Icon name={icon} />
        <span class="grow">
          <span class={{ bad: draft.mistakesAt(here).length }}>{name}</span>
          {#if onward.length}<small class="faint">→ {onward.map(({ name }) => name).join(", ")}</small>{/if}
        </span>
      </button>
    {/each}
    <Mistakes path={[chapter.name]} />
  {/each}
</nav>

{#if adding && kinds}
  <Dialog title="A new {singular(adding.name)}" close={() => (adding = undefined)}>
    <form class="stack" onsubmit={(event) => event.preventDefault()}>
      <label class="field">
        {adding.name === "clues" ? "What is learned" : "Name"}
        <input bind:value={name} {@attach (input) => void setTimeout(() => input.focus())} />
      </label>
      {#each kinds as shape (shape.part)}
        {const { tag, help } = $derived(draft.layouts[shape.part!])}
        {#if !tag && help}<p class="faint"><Help text={help} /></p>{/if}
        <button class="button" disabled={!name.trim()} onclick={() => add(shape)}>
          <b>{tag ? spoken(tag) : "Add it"}</b> <span class="faint grow">{ABOUT[tag]}</span>
        </button>
      {/each}
    </form>
  </Dialog>
{/if}

<style>
  nav {
    padding: 8px;
  }
  nav > .row {
    margin: 8px 6px 0;
    border-bottom: 1px solid var(--rule);
  }
  h2 {
    font-size: 1.15rem;
  }
  .add {
    padding: 5px;
    color: var(--accent);
  }
  .stop {
    display: flex;
    align-items: center;
    gap: 8px;
    width: 100%;
    padding: 6px;
    border-radius: 8px;
  }
  .stop[aria-current="true"] {
    background: var(--glow);
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .stop span span,
  small {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  form b {
    flex: none;
  }
</style>
