<script lang="ts">
  import Face from "../pictures/Face.svelte";
  import { seatOf, isReferee, playerOf } from "../table/seats/seats";
  import Shell from "../table/Shell.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Hearts from "../ui/Hearts.svelte";
  import type { Screen, AdventurersView } from "../wire";
  import Dock from "./dock/Dock.svelte";
  import Chart from "./dungeon/Chart.svelte";
  import Quest from "./dungeon/Quest.svelte";
  import Scene from "./dungeon/Scene.svelte";
  import Ending from "./Ending.svelte";
  import BandPings from "./fight/BandPings.svelte";
  import Battlefield from "./fight/Battlefield.svelte";
  import MonsterCard from "./fight/MonsterCard.svelte";
  import Gamemaster from "./Gamemaster.svelte";
  import Lobby from "./lobby/Lobby.svelte";
  import Pools from "./Pools.svelte";
  import RecordSheet from "./sheet/RecordSheet.svelte";
  import SheetCard from "./sheet/SheetCard.svelte";

  let { screen, view }: { screen: Screen; view: AdventurersView } = $props();

  let inspected = $state<string>();
  const inspect = (id?: string) => (inspected = id);

  const question = $derived(screen.questions.find((question) => question.blocking));
  const living = $derived(view.party.filter((who) => who.state !== "dead"));
  const mine = $derived(view.party.map(({ id }) => id).filter((id) => seatOf(screen, id)?.person === screen.me));
  const focus = $derived(
    living.find(({ id }) => id === question?.role) ?? living.find(({ id }) => mine.includes(id)) ?? living[0],
  );
  const sheet = $derived(view.party.find(({ id }) => id === inspected));
  const monster = $derived(view.scene?.monsters.find(({ id }) => id === inspected));
</script>

{#snippet banner()}{#if view.quest}<Pools {view} />{/if}{/snippet}

{#snippet side()}
  {#if isReferee(screen)}<Gamemaster {screen} {view} />{/if}
  {#each view.party as sheet (sheet.id)}<SheetCard
      {sheet}
      player={playerOf(screen, sheet.id)}
      open={() => inspect(sheet.id)}
    />{/each}
  {#if view.quest}<Quest quest={view.quest} mission={view.mission} begun={view.chart.length > 1} />{/if}
{/snippet}

<Shell {screen} {banner} {side}>
  {#if view.scene}
    <div class={["playing", { fighting: view.fight }]}>
      <section class="stage panel" aria-label="The scene">
        <div class="canvas">
          {#if view.phase !== "delving"}
            <Ending {view} />
          {:else if view.fight}
            <BandPings places={view.scene.places}>
              <Battlefield
                {view}
                scene={view.scene}
                fight={view.fight}
                {focus}
                {mine}
                plan={question?.kind === "plan" ? question : undefined}
                {inspect}
              />
            </BandPings>
          {:else}
            <Chart {view} />
          {/if}
        </div>
        {#if view.phase === "delving"}<Scene {view} scene={view.scene} />{/if}
        {#if !view.fight}
          <div class="strip">
            {#each view.party as who (who.id)}
              <button onclick={() => inspect(who.id)}>
                <span class="spoken">{who.name}'s sheet,</span>
                <Face of={who.id} icon={who.icon} />
                <Hearts now={who.health} full={who.traits.health} />
              </button>
            {/each}
          </div>
        {/if}
      </section>
      <Dock {screen} {view} {question} {mine} {inspect} />
    </div>
  {:else}
    <Lobby {screen} {view} />
  {/if}
</Shell>

{#if sheet}
  <Dialog title={sheet.name} icon={sheet.icon} close={() => inspect()}>
    <RecordSheet {sheet} record={view.records[sheet.id]} close={() => inspect()} />
  </Dialog>
{:else if monster}
  <Dialog title={monster.name} icon={monster.icon} close={() => inspect()}>
    <MonsterCard {monster} party={view.party} close={() => inspect()} />
  </Dialog>
{/if}

<style>
  .playing {
    display: grid;
    grid-template: minmax(0, 1fr) fit-content(52%) / minmax(0, 1fr);
    gap: 6px;
  }
  /* A fixed split, so that the buttons stay put from roll to roll. */
  .fighting {
    grid-template-rows: minmax(0, 11fr) minmax(0, 10fr);
  }
  :global(.watching) .fighting {
    grid-template-rows: minmax(0, 2fr) minmax(0, 1fr);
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
  .strip {
    display: none;
  }
  @media (max-width: 900px) {
    /* The chart takes the screen while it is being drawn on. */
    .playing:not(.fighting):has(:global([data-drawing])) {
      grid-template-rows: minmax(0, 1fr) 84px;
    }
    .playing {
      grid-template-rows: minmax(0, 1fr) fit-content(58%);
    }
    .fighting {
      grid-template-rows: minmax(0, 1fr) minmax(0, 1fr);
    }
    .strip {
      display: flex;
      flex-wrap: wrap;
      justify-content: space-around;
      color: var(--friend);
      font-size: 0.8rem;
    }
    .strip button {
      padding: 6px 2px;
    }
  }
</style>
