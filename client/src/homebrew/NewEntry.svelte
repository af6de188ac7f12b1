<script lang="ts">
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import { copyOf, type Data } from "./data";
  import type { Workspace } from "./draft.svelte";
  import StartFrom from "./forms/StartFrom.svelte";
  import { singular } from "./library/library";
  import { startOf, TOWN } from "./starts";
  import type { Work } from "./unsaved";
  import { spoken } from "./words";

  /** This starts an entry, from nothing or as a copy of any other. */
  type Props = { workspace: Workspace; kind: string; begin: (work: Work) => void; close: () => void };
  let { workspace, kind = $bindable(), begin, close }: Props = $props();

  /** The game looks these up by id, so a pack can only replace them. */
  const FIXED = ["specials", "house_rules", "phrases"];
  const ABOUT: Record<string, string> = {
    heroes: "Ready-made Heroes that any table offers. To make your own to play, use Heroes on the home page.",
    talents: "Talents, reactions, spells and exploration cards.",
    items: "Weapons, armor, gear and treasure.",
    bosses: "A name, words, phases and announced attacks, which a map's key or a motif lays over any creature.",
    encounters: "Single fights, ready to play.",
    activities: "Things to do on a day in a settlement.",
    motifs: "Enemies, lairs, plots and twists, from which untold tales are made up.",
    terms: "The explanations that open when a word of the rules is tapped.",
    verbs: "What players can try by typing a sentence, and what comes of it.",
    scenery: "The things and people that attempts can be tried on, and the words that name them.",
    profiles: "Ready-made adventurers.",
    themes: "A dungeon's rooms, monsters and traps. It takes a quest to lead into one.",
    dungeons: "A dungeon that you sketch and key on the chart. The generator fills the blanks.",
    tables: "What the dice find behind each door of a dungeon.",
    arcs: "A campaign for the automatic referee: a home, a nemesis with a plan, a finale and three endings.",
    calls: "A plea for help, which becomes an adventure in a campaign.",
    storylets: "A small story for one moment of a campaign. Write {miller} for whoever plays the role of that name.",
    buildings: "Something to rebuild at home, which helps in each later adventure.",
    name_lists: "Names for the people and places that a campaign makes up.",
    phrases: "Ways for the automatic gamemaster to say one thing.",
  };
  const { kinds, layouts } = $derived(workspace.schema.shapes);
  const usualLevel = $derived(layouts[kinds[kind].part!].blanks.find(({ name }) => name === "level")?.default);
  const levelOf = ({ level = usualLevel }: Data) => (typeof level === "number" ? `level ${level}` : "");
  const starts = $derived(workspace.schema.starts.filter((start) => start.kind === kind));
  const startWith = (numbers: Data = {}) =>
    begin({ kind, was: null, entry: { ...startOf(layouts, kinds[kind]), ...numbers } });
  let sought = $state("");
  const sources: [string, Data[]][] = $derived([
    ...[workspace.pack, ...workspace.others].map(({ summary, entries }): [string, Data[]] => [
      summary.name,
      entries[kind] ?? [],
    ]),
    ["", workspace.schema.built_in[kind]],
  ]);
  const matches = ({ name, text }: Data) => `${name} ${text ?? ""}`.toLowerCase().includes(sought.trim().toLowerCase());

  function copy(original: Data, builtIn: boolean) {
    const replaces = FIXED.includes(kind);
    if (replaces && workspace.pack.entries[kind]?.some(({ id }) => id === original.id))
      return begin({ kind, was: original.id, entry: copyOf(original) });
    const entry = { ...copyOf(original), id: replaces ? original.id : "", source: "house" };
    begin({ kind, was: null, original: builtIn && !replaces ? original.id : undefined, entry });
  }
</script>

<Dialog title="Add to {workspace.pack.summary.name}" icon="quill-ink" wide {close}>
  <div class="row sideways" role="group" aria-label="Kind of entry">
    {#each Object.keys(kinds) as name (name)}
      <button class="button" aria-pressed={kind === name} onclick={() => (kind = name)}>{spoken(name)}</button>
    {/each}
  </div>
  {#if ABOUT[kind]}<p class="faint">{ABOUT[kind]}</p>{/if}
  {#if starts.length}
    <StartFrom {starts} label="Start with these numbers" take={(entry) => startWith({ ...entry, id: "" })} />
  {/if}
  <div class="row">
    {#if kind === "adventures"}
      <button class="button primary" onclick={() => startWith(copyOf(TOWN))}>Start a town that I will referee</button>
    {/if}
    {#if !FIXED.includes(kind)}
      <button class={["button", { primary: !starts.length }]} onclick={() => startWith()}>
        Start a blank {singular(kind)}
      </button>
    {/if}
    <input
      class="grow"
      type="search"
      aria-label="Find one to copy"
      placeholder="Find one to copy"
      bind:value={sought}
    />
  </div>
  <div class="cards">
    {#each sources as [packName, entries], place (place)}
      {#each entries.filter(matches) as original (original.id)}
        <button class="button" onclick={() => copy(original, !packName)}>
          <span class="spoken">Copy</span>
          <Icon name={original.icon} size="28px" />
          <span class="grow">
            {original.name} <span class="faint">{packName || levelOf(original)}</span>
          </span>
        </button>
      {/each}
    {/each}
  </div>
</Dialog>

<style>
  input {
    flex-basis: 160px;
  }
  .cards {
    grid-template-columns: repeat(auto-fill, minmax(min(230px, 100%), 1fr));
    align-content: start;
    min-height: 45dvh;
  }
</style>
