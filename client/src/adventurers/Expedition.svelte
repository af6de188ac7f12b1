<script lang="ts">
  import Log from "../table/Log.svelte";
  import Toolbar from "../table/Toolbar.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Hearts from "../ui/Hearts.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { Screen, View } from "../wire";
  import Battlefield from "./Battlefield.svelte";
  import Chart from "./Chart.svelte";
  import Dock from "./Dock.svelte";
  import Ending from "./Ending.svelte";
  import Gamemaster from "./Gamemaster.svelte";
  import Lobby from "./Lobby.svelte";
  import MonsterCard from "./MonsterCard.svelte";
  import Pools from "./Pools.svelte";
  import Quest from "./Quest.svelte";
  import RecordSheet from "./RecordSheet.svelte";
  import Scene from "./Scene.svelte";
  import SheetCard from "./SheetCard.svelte";

  let { screen, view }: { screen: Screen; view: View } = $props();

  const TABS = { Play: "crossed-swords", Party: "three-friends", Story: "scroll-unfurled" };
  let tab = $state("Play");
  let inspected = $state<string>();
  const inspect = (id?: string) => (inspected = id);

  const question = $derived(screen.questions.find((question) => question.blocking));
  const chair = (id: string) => screen.chairs.find((chair) => chair.id === id);
  const refereeing = $derived(chair("referee")?.person === screen.me);
  const living = $derived(view.party.filter((who) => who.state !== "dead"));
  const focus = $derived(
    living.find(({ id }) => id === question?.role) ??
      living.find(({ id }) => chair(id)?.person === screen.me) ??
      living[0],
  );
  const sheet = $derived(view.party.find(({ id }) => id === inspected));
  const monster = $derived(view.scene?.monsters.find(({ id }) => id === inspected));

  function player(id: string) {
    const { person, automatic } = chair(id)!;
    return automatic ? "bot" : person === screen.me ? "you" : screen.people.find((one) => one.id === person)!.name;
  }
</script>

<div class="table" data-tab={tab}>
  <header>
    <a href="/" aria-label="Home"><Icon name="dungeon-gate" size="32px" /></a>
    <h1>{screen.title}</h1>
    <div class="pools">
      {#if view.quest}<Pools {view} />{/if}
    </div>
    <Toolbar {screen} />
  </header>

  <aside class="party stack" aria-label="The party">
    {#if refereeing}<Gamemaster {screen} {view} />{/if}
    {#each view.party as sheet (sheet.id)}<SheetCard
        {sheet}
        player={player(sheet.id)}
        open={() => inspect(sheet.id)}
      />{/each}
    {#if view.quest}<Quest quest={view.quest} />{/if}
  </aside>

  <main class={{ playing: view.scene, fighting: view.fight }}>
    {#if view.scene}
      <section class="stage panel" aria-label="The scene">
        <div class="canvas">
          {#if view.phase !== "delving"}
            <Ending {view} />
          {:else if view.fight}
            <Battlefield
              {view}
              scene={view.scene}
              fight={view.fight}
              {focus}
              plan={question?.kind === "plan" ? question : undefined}
              {inspect}
            />
          {:else}
            <Chart {view} />
          {/if}
        </div>
        {#if view.phase === "delving"}<Scene {view} scene={view.scene} />{/if}
        {#if !view.fight}
          <div class="strip">
            {#each view.party as who (who.id)}
              <button aria-label="{who.name}'s sheet" onclick={() => inspect(who.id)}>
                <Icon name={who.icon} />
                <Hearts now={who.health} full={who.traits.health} />
              </button>
            {/each}
          </div>
        {/if}
      </section>
      <Dock {screen} {view} {question} {inspect} />
    {:else}
      <Lobby {screen} {view} />
    {/if}
  </main>

  <aside class="log panel stack" aria-label="Story and chat"><Log /></aside>

  <nav class="tabs" aria-label="Views">
    {#each Object.entries(TABS) as [name, icon] (name)}
      <button aria-pressed={tab === name} onclick={() => (tab = name)}>
        <Icon name={icon} />
        {name === "Play" && question && tab !== name
          ? "Your move"
          : name === "Party" && refereeing
            ? "Party and tools"
            : name}
      </button>
    {/each}
  </nav>
</div>

{#if sheet}
  <Dialog title={sheet.name} icon={sheet.icon} close={() => inspect()}>
    <RecordSheet {sheet} close={() => inspect()} />
  </Dialog>
{:else if monster}
  <Dialog title={monster.name} icon={monster.icon} close={() => inspect()}>
    <MonsterCard {monster} party={view.party} />
  </Dialog>
{/if}

<style>
  .table {
    display: grid;
    grid-template: auto minmax(0, 1fr) / clamp(250px, 21vw, 330px) minmax(0, 1fr) clamp(220px, 23vw, 400px);
    gap: 8px;
    height: 100dvh;
    padding: 8px;
  }
  header {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: 4px 10px;
  }
  h1 {
    overflow: hidden;
    font-size: 1.35rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .pools {
    flex: 1;
    min-width: 300px;
    max-width: 620px;
    margin: 0 auto;
  }
  .party {
    gap: 6px;
    overflow-y: auto;
  }
  main {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: 6px;
  }
  .playing {
    grid-template-rows: minmax(0, 1fr) fit-content(52%);
  }
  /* A fixed split, so that the buttons stay put from roll to roll. */
  .fighting {
    grid-template-rows: minmax(0, 11fr) minmax(0, 10fr);
  }
  .stage {
    display: flex;
    flex-direction: column;
    padding: 0;
    overflow: hidden;
  }
  .canvas {
    position: relative;
    flex: 1;
    background: var(--floor);
  }
  .tabs,
  .strip {
    display: none;
  }
  @media (max-width: 900px) {
    .table {
      grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
      gap: 4px;
      padding: 4px;
    }
    header {
      flex-wrap: wrap;
      gap: 3px 6px;
    }
    h1 {
      flex: 1;
      font-size: 1.05rem;
    }
    .pools {
      flex-basis: 100%;
      order: 1;
      max-width: none;
    }
    .table:not([data-tab="Play"]) main,
    .table:not([data-tab="Party"]) .party,
    .table:not([data-tab="Story"]) .log {
      display: none;
    }
    .tabs,
    .strip {
      display: flex;
      justify-content: space-around;
    }
    .strip {
      flex-wrap: wrap;
      color: var(--friend);
      font-size: 0.8rem;
    }
    .strip button {
      padding: 6px 2px;
    }
    .tabs button {
      flex: 1;
      min-height: 42px;
      border-radius: 10px;
      color: var(--faint);
      text-align: center;
    }
    .tabs [aria-pressed="true"] {
      background: var(--paper);
      color: var(--accent);
      font-weight: 700;
    }
  }
</style>
