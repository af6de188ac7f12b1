<script lang="ts">
  import { tick, type Snippet } from "svelte";
  import { focusMoves } from "../focus";
  import Moments from "../moments/Moments.svelte";
  import { preferences } from "../preferences.svelte";
  import { followStory } from "../story/reading.svelte";
  import StoryChoices from "../story/StoryChoices.svelte";
  import StoryStage from "../story/StoryStage.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { Hint, Screen } from "../wire";
  import { useTable } from "./connection.svelte";
  import Drawer from "./Drawer.svelte";
  import DrawerButton from "./DrawerButton.svelte";
  import { useDrawers } from "./drawers.svelte";
  import Announcer from "./log/Announcer.svelte";
  import LatestLine from "./log/LatestLine.svelte";
  import Log from "./log/Log.svelte";
  import TurnCall from "./log/TurnCall.svelte";
  import OrdersButton from "./orders/OrdersButton.svelte";
  import Hints from "./prompts/Hints.svelte";
  import { isReferee, isSeated } from "./seats/seats";
  import Attention from "./tempo/Attention.svelte";
  import Deadline from "./tempo/Deadline.svelte";
  import Toolbar from "./Toolbar.svelte";

  /**
   * This is the frame of a table: the top bar with its `banner`, the party `strip`, the stage (`children`), the latest
   * line and the question bar (`dock`). The Party drawer holds `side`, and a referee's drawer holds `tools`. While
   * `fighting`, the question bar keeps one height. A `lobby` is a page, with no strip.
   */
  type Props = {
    screen: Screen;
    fighting: boolean;
    lobby: boolean;
    banner: Snippet;
    strip: Snippet;
    side: Snippet;
    tools: Snippet;
    dock?: Snippet;
    children: Snippet;
  };
  let { screen, fighting, lobby, banner, strip, side, tools, dock, children }: Props = $props();

  const AWAKE_MS = 5000;
  const [table, drawers] = [useTable(), useDrawers()];
  let unread = $state(0);
  let hint = $state.raw<Hint>();
  const story = followStory(table);
  const watching = $derived(!isSeated(screen));
  const refereeing = $derived(isReferee(screen));
  const wanted = $derived(screen.questions.some((question) => question.blocking));
  const toQuestion = $derived(wanted ? jump : undefined);
  const covered = $derived(!!drawers.covering);
  $effect(() => void (!refereeing && drawers.covering === "Tools" && drawers.showStage()));

  // A television shows its controls only for a while after somebody has reached for them.
  const television = $derived(watching && drawers.wide && !drawers.anyOpen && !lobby && !wanted && !table.replay);
  let stirred = $state(1);
  const resting = $derived(television && !stirred);
  const stir = () => television && stirred++;
  $effect(() => {
    const timer = television && stirred ? setTimeout(() => (stirred = 0), AWAKE_MS) : 0;
    return () => clearTimeout(timer);
  });

  // When the referee brings everybody's view somewhere, a phone comes back to the map, unless its owner is typing.
  const looked = $derived(screen.pings.findLast(({ look }) => look)?.id);
  $effect(() => void (looked && !document.activeElement?.matches("input, textarea") && drawers.showStage()));

  let barHeight = $state(0);
  $effect(() => document.documentElement.style.setProperty("--bar-height", `${resting ? 0 : barHeight}px`));

  function endReplay() {
    table.endReplay();
    jump();
  }

  async function jump() {
    drawers.showStage();
    await tick();
    focusMoves();
  }
</script>

<svelte:window onpointermove={stir} onpointerdown={stir} onkeydown={stir} />

<div class={["table", { watching, television, resting, fighting, gathering: lobby }]}>
  <header bind:offsetHeight={barHeight}>
    <button class="button jump" onclick={jump}>Jump to your choices</button>
    <a href="/" aria-label="Home"><Icon name="dungeon-gate" size="28px" /></a>
    <h1>{screen.title}</h1>
    <div class="banner">{@render banner()}</div>
    <div class="strip">
      {#if !lobby}{@render strip()}{/if}
      <OrdersButton />
      <DrawerButton name="Party" />
    </div>
    <Toolbar {screen}>
      <DrawerButton name="Story" {unread} />
      {#if refereeing}<DrawerButton name="Tools" />{/if}
    </Toolbar>
  </header>
  <main inert={covered}>
    {#if story.telling}<StoryStage {screen} {story} />{:else}{@render children()}{/if}<Moments />
  </main>
  <section class="line" aria-label="The latest" inert={covered}>
    <Hints {screen} bind:hint />
    {#if !hint || !preferences.hints}<LatestLine {screen} alone={resting} />{/if}
    {#if screen.tempo === "post"}<Deadline {screen} /><Attention />{/if}
  </section>
  {#if table.replay}
    <div class="moves" inert={covered}>
      {#await import("../moments/ReplayBar.svelte") then { default: ReplayBar }}
        {#key table.replay}<ReplayBar replay={table.replay} close={endReplay} />{/key}
      {:catch}
        <button class="button" onclick={endReplay}>The replay could not be loaded. Back to the table</button>
      {/await}
    </div>
  {:else if story.telling}
    <div class="moves" inert={covered}><StoryChoices {story} /></div>
  {:else if dock}<div class="moves" inert={covered}>{@render dock()}</div>{/if}
  {#if covered}<div class="scrim" role="presentation" onclick={() => drawers.showStage()}></div>{/if}
  <div class="drawers left">
    {#if refereeing}<Drawer name="Tools" label="The referee's tools" {toQuestion}>{@render tools()}</Drawer>{/if}
    <Drawer name="Party" label="The party" {toQuestion}>{@render side()}</Drawer>
  </div>
  <div class="drawers right">
    <Drawer name="Story" label="Story and chat" {toQuestion}><Log {screen} bind:unread /></Drawer>
  </div>
  <TurnCall {screen} />
  <Announcer {screen} hint={hint?.text} />
</div>

<style>
  .table {
    --lines: 1;
    position: relative;
    display: grid;
    grid-template:
      "top top top" auto
      "left stage right" minmax(0, 1fr)
      "left line right" auto
      "left moves right" auto / auto minmax(0, 1fr) auto;
    height: 100dvh;
    overflow: clip;
  }
  header {
    z-index: 2;
    display: flex;
    grid-area: top;
    align-items: center;
    gap: 0 6px;
    min-height: 48px;
    padding: 0 6px;
    background: var(--paper);
    box-shadow:
      0 1px var(--rule),
      0 2px 8px #0002;
  }
  .jump {
    position: fixed;
    top: 4px;
    z-index: 6;
  }
  .jump:not(:focus) {
    top: -100px;
  }
  a {
    display: grid;
    flex: none;
    place-items: center;
    width: 36px;
    height: 40px;
  }
  h1 {
    flex: 0 1 auto;
    min-width: 0;
    overflow: hidden;
    font-size: min(1.2rem, 24px);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .banner {
    display: grid;
    flex: 1 1 0;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
    font-size: min(0.95rem, 17px);
    line-height: 1.1;
  }
  .strip {
    display: flex;
    align-items: center;
    justify-content: end;
    min-width: 0;
  }
  /* In play the banner says where we are, and the table's name is left to the tab and to a screen reader. */
  @media (max-width: 1599px) {
    .table:not(.gathering) h1:has(+ .banner > :global(*)) {
      position: absolute;
      width: 1px;
      height: 1px;
      clip-path: inset(50%);
    }
  }
  main,
  .moves {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  main {
    grid-area: stage;
    isolation: isolate;
  }
  /* A lobby's page stays put under the finger of somebody who is picking. */
  .table:not(.gathering) > main,
  .drawers {
    margin-top: var(--notices-height, 0);
  }
  main > :global(.panel),
  .moves > :global(.panel) {
    border: 0;
    border-radius: 0;
    box-shadow: none;
  }
  main > :global(.lobby) {
    padding: 10px max(8px, (100% - 68rem) / 2);
  }
  .line > :global(div) {
    flex: 1;
    min-width: 0;
  }
  .line {
    display: flex;
    grid-area: line;
    height: 1.5rem;
    border-top: 1px solid var(--rule);
    background: var(--page);
    font-size: 0.92rem;
    line-height: 1.2;
    box-sizing: content-box;
  }
  .moves {
    grid-area: moves;
    max-height: 52dvh;
    background: var(--paper);
    box-shadow: 0 -1px var(--rule);
  }
  .fighting .moves {
    min-height: min(10rem, 40dvh);
  }
  .drawers {
    display: flex;
    flex-direction: column;
    min-height: 0;
    pointer-events: none;
  }
  .left {
    --slide-from: -24px;
    grid-area: left;
  }
  .right {
    --slide-from: 24px;
    grid-area: right;
  }
  @media (min-width: 901px) {
    .left:has(> :global(.open)) {
      width: clamp(15rem, 21vw, 21rem);
      max-width: 30vw;
      border-right: 1px solid var(--rule);
    }
    .right:has(> :global(.open)) {
      width: clamp(15rem, 23vw, 25rem);
      max-width: 30vw;
      border-left: 1px solid var(--rule);
    }
  }
  @media (min-width: 1100px) {
    h1 {
      margin-right: 12px;
      max-width: 14vw;
    }
    h1:not(:has(+ .banner > :global(*))) {
      max-width: 26vw;
    }
    .table:not(.gathering) .banner:has(> :global(*)) {
      flex: 0 1 18rem;
      min-width: min(16rem, 22vw);
    }
    .table:not(.gathering) .strip {
      flex: 1 1 34rem;
    }
    .strip {
      margin-right: -6px;
    }
  }
  /* The strip has a row of its own, unless the screen is too low for one. */
  @media (max-width: 1099px) and (min-height: 501px), (max-width: 600px) {
    header {
      min-height: 44px;
    }
    .table:not(.gathering) header {
      display: grid;
      grid-template: minmax(44px, auto) 44px / auto minmax(0, 1fr) auto;
    }
    .table:not(.gathering) :is(h1, .banner) {
      grid-area: 1 / 2;
    }
    .table:not(.gathering) .strip {
      grid-area: 2 / 1 / 3 / -1;
    }
  }
  @media (min-width: 601px) and (max-width: 1099px) and (max-height: 500px) {
    .table:not(.gathering) .strip {
      flex: 1.4 1 0;
    }
  }
  @media (max-width: 900px) {
    header {
      gap: 0 2px;
      padding: 0 2px;
    }
    .drawers,
    .scrim {
      z-index: 1;
      grid-area: 2 / 1 / -1 / -1;
    }
    .drawers {
      width: min(100% - 28px, 28rem);
    }
    .drawers > :global(.open) {
      box-shadow: 0 0 24px #0008;
    }
    .right {
      justify-self: end;
    }
    .scrim {
      background: #120c0699;
      animation: appear 0.18s;
    }
  }
  @media (max-width: 700px) {
    .table {
      --lines: 2;
    }
    .line {
      height: 1.8rem;
      font-size: 0.8rem;
      line-height: 0.88rem;
    }
    .fighting .moves {
      min-height: min(11.25rem, 40dvh);
    }
  }
  /* A phone on its side has width to spare and no height, so the question stands beside the stage. */
  @media (min-width: 601px) and (max-width: 900px) and (max-height: 500px) {
    .table {
      grid-template: "top top" auto "stage moves" minmax(0, 1fr) "line moves" auto / minmax(0, 1fr) auto;
    }
    .moves {
      width: min(24rem, 48vw);
      max-height: none;
      box-shadow: -1px 0 var(--rule);
    }
  }
  /* At rest a television's controls leave the layout, but stay in reach of Tab and of a screen reader. */
  .television {
    --lines: 2;
  }
  .resting {
    cursor: none;
  }
  .resting > :is(header, .moves):not(:has(:global(:is(:focus-visible, dialog[open])))) {
    position: absolute;
    inset: 0 0 auto;
    grid-area: auto;
    opacity: 0;
  }
  .resting > .moves:not(:has(:global(:is(:focus-visible, dialog[open])))) {
    inset: auto 0 0;
  }
  .resting main :global(button[data-map-control]:not(:focus-visible)) {
    opacity: 0;
  }
  .television .line {
    height: 3.6rem;
    font-size: 1.45rem;
    line-height: 1.15;
  }
</style>
