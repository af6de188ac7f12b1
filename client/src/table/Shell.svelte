<script lang="ts">
  import { tick, type Snippet } from "svelte";
  import { focusMoves } from "../focus";
  import StoryStage from "../story/StoryStage.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { Hint, Screen } from "../wire";
  import Announcer from "./log/Announcer.svelte";
  import Log from "./log/Log.svelte";
  import Hints from "./prompts/Hints.svelte";
  import { isReferee, isSeated } from "./seats/seats";
  import Toolbar from "./Toolbar.svelte";

  /** A table has three columns on a wide screen, and three tabs on a narrow one. A `dock` sits above the log. */
  type Props = { screen: Screen; banner: Snippet; side: Snippet; dock?: Snippet; children: Snippet };
  let { screen, banner, side, dock, children }: Props = $props();

  const TABS = { Play: "crossed-swords", Party: "three-friends", Story: "scroll-unfurled" };
  let tab = $state("Play");
  let unread = $state(0);
  let hint = $state.raw<Hint>();

  let telling = $state(false);
  const docked = $derived(!!dock && !telling);
  const watching = $derived(!isSeated(screen));

  // When the referee brings everybody's view somewhere, a phone comes back to the map, unless its owner is typing.
  const looked = $derived(screen.pings.findLast(({ look }) => look)?.id);
  $effect(() => void (looked && !document.activeElement?.matches("input, textarea") && (tab = "Play")));

  async function jump() {
    tab = "Play";
    await tick();
    focusMoves();
  }

  function label(name: string) {
    if (name === "Play" && tab !== name && screen.questions.some((question) => question.blocking)) return "Your move";
    return name === "Party" && isReferee(screen) ? "Party and tools" : name;
  }
</script>

<div class={["table", { docked, watching }]} data-tab={tab}>
  <header>
    <button class="button jump" onclick={jump}>Jump to your choices</button>
    <a href="/" aria-label="Home"><Icon name="dungeon-gate" size="32px" /></a>
    <h1 class={{ long: screen.title.length > 18 }}>{screen.title}</h1>
    <div class="banner">{@render banner()}</div>
    <Toolbar {screen} />
    <div class="hints"><Hints {screen} bind:hint /></div>
  </header>
  <aside class="party stack" aria-label="The party">{@render side()}</aside>
  <main><StoryStage {screen} bind:telling>{@render children()}</StoryStage></main>
  {#if docked && dock}<div class="moves">{@render dock()}</div>{/if}
  <aside class="log panel stack" aria-label="Story and chat"><Log {screen} bind:unread /></aside>
  <Announcer {screen} hint={hint?.text} />
  <nav class="tabs" aria-label="Views">
    {#each Object.entries(TABS) as [name, icon] (name)}
      <button aria-pressed={tab === name} onclick={() => (tab = name)}>
        <Icon name={icon} />
        {label(name)}{#if name === "Story" && unread}<b class="unread">
            {unread}<span class="spoken">&nbsp;unread</span>
          </b>{/if}
      </button>
    {/each}
  </nav>
</div>

<style>
  .table {
    display: grid;
    grid-template: auto minmax(0, 1fr) / clamp(15.6rem, 21vw, 20.6rem) minmax(0, 1fr) clamp(13.8rem, 23vw, 25rem);
    gap: 8px;
    height: 100dvh;
    padding: 8px;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    align-items: center;
    gap: 4px 10px;
  }
  .jump {
    position: fixed;
    top: 8px;
    z-index: 6;
  }
  .jump:not(:focus) {
    top: -100px;
  }
  a {
    display: grid;
    place-items: center;
    min-width: 36px;
    min-height: 40px;
  }
  .hints {
    flex-basis: 100%;
    order: 2;
  }
  .hints:not(:has(*)) {
    display: none;
  }
  h1 {
    max-width: 26vw;
    overflow: hidden;
    font-size: 1.35rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .banner {
    flex: 1;
    min-width: 300px;
    max-width: 620px;
    margin: 0 auto;
  }
  .party {
    gap: 6px;
    overflow-y: auto;
  }
  main,
  .moves {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .tabs {
    display: none;
  }
  @media (min-width: 901px) {
    .docked {
      grid-template: auto minmax(0, 3fr) minmax(0, 2fr) / clamp(13.1rem, 18vw, 18.8rem) minmax(0, 1fr) clamp(
          20rem,
          27vw,
          27.5rem
        );
    }
    .docked.watching {
      grid-template-rows: auto fit-content(55%) minmax(0, 1fr);
    }
    .docked > :is(.party, main) {
      grid-row: span 2;
    }
  }
  @media (max-width: 900px) {
    .table {
      grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
      gap: 4px;
      padding: 4px;
    }
    .docked[data-tab="Play"] {
      grid-template-rows: auto minmax(0, 4fr) minmax(0, 3fr) auto;
    }
    .docked[data-tab="Play"]:has(:global(.shallow)) {
      grid-template-rows: auto minmax(0, 2fr) minmax(0, 3fr) auto;
    }
    header {
      gap: 3px 6px;
    }
    h1 {
      flex: 1;
      display: -webkit-box;
      max-width: none;
      font-size: 1rem;
      line-height: 1.05;
      white-space: normal;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      line-clamp: 2;
    }
    .banner {
      flex-basis: 100%;
      order: 1;
      max-width: none;
    }
    .table:not([data-tab="Play"]) > :is(main, .moves),
    .table:not([data-tab="Party"]) .party,
    .table:not([data-tab="Story"]) .log {
      display: none;
    }
    /* Hiding a pane would hide its open dialog and leave the page locked, as when a tablet is turned upright. */
    .table:not([data-tab="Play"]) > :is(main, .moves):has(:global(dialog[open])),
    .table:not([data-tab="Party"]) .party:has(:global(dialog[open])) {
      position: absolute;
      inset: 0;
      display: block;
      visibility: hidden;
    }
    .tabs {
      display: flex;
    }
    .tabs button {
      flex: 1;
      min-height: 42px;
      border-radius: 10px;
      color: var(--faint);
      text-align: center;
    }
    .unread {
      margin-left: 5px;
      padding: 0 7px;
      border-radius: 1em;
      background: var(--accent);
      color: var(--on-accent);
    }
    .tabs [aria-pressed="true"] {
      background: var(--paper);
      color: var(--accent);
      font-weight: 700;
    }
  }
  /* Three small lines are no taller than the toolbar. */
  @media (max-width: 480px) {
    h1.long {
      font-size: 0.8rem;
      -webkit-line-clamp: 3;
      line-clamp: 3;
    }
  }
</style>
