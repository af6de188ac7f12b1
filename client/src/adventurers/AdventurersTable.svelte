<script lang="ts">
  import { provideDrawers } from "../table/drawers.svelte";
  import PartyStrip from "../table/PartyStrip.svelte";
  import { seatOf, playerOf } from "../table/seats/seats";
  import Shell from "../table/Shell.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import type { Screen, AdventurersView } from "../wire";
  import Dock from "./dock/Dock.svelte";
  import Quest from "./dungeon/Quest.svelte";
  import Scene from "./dungeon/Scene.svelte";
  import Ending from "./Ending.svelte";
  import { Aiming } from "./fight/aiming.svelte";
  import Fight from "./fight/Fight.svelte";
  import MonsterCard from "./fight/MonsterCard.svelte";
  import Gamemaster from "./Gamemaster.svelte";
  import Lobby from "./lobby/Lobby.svelte";
  import Pools from "./Pools.svelte";
  import RecordSheet from "./sheet/RecordSheet.svelte";
  import SheetCard from "./sheet/SheetCard.svelte";

  let { screen, view }: { screen: Screen; view: AdventurersView } = $props();

  provideDrawers();
  let inspected = $state<string>();
  const inspect = (id?: string) => (inspected = id);

  const question = $derived(screen.questions.find((question) => question.blocking));
  const mine = $derived(view.party.map(({ id }) => id).filter((id) => seatOf(screen, id)?.person === screen.me));
  const aiming = new Aiming(() => question);
  const sheet = $derived(view.party.find(({ id }) => id === inspected));
  const monster = $derived(view.scene?.monsters.find(({ id }) => id === inspected));
  const members = $derived(
    view.party.map((who) => ({
      ...who,
      role: who.id,
      health: { now: who.health, full: who.traits.health },
      note: { conscious: "", unconscious: "Down", dead: "Dead" }[who.state],
      acting: who.id === (view.rolls.findLast(({ done }) => !done)?.who ?? (question ?? screen.awaited[0])?.role),
      down: who.state !== "conscious",
      subject: { id: who.id, name: who.name, role: who.id },
    })),
  );
</script>

{#snippet banner()}{#if view.quest}<Pools {view} />{/if}{/snippet}

{#snippet strip()}<PartyStrip {members} open={inspect} />{/snippet}

{#snippet tools()}<Gamemaster {screen} {view} />{/snippet}

{#snippet dock()}<Dock {screen} {view} {question} {mine} {aiming} {inspect} />{/snippet}

{#snippet side()}
  {#each view.party as sheet (sheet.id)}<SheetCard
      {sheet}
      player={playerOf(screen, sheet.id)}
      open={() => inspect(sheet.id)}
    />{/each}
  {#if view.quest}<Quest quest={view.quest} mission={view.mission} begun={view.chart.length > 1} />{/if}
{/snippet}

<Shell
  {screen}
  fighting={!!view.fight}
  lobby={!view.scene}
  {banner}
  {strip}
  {side}
  {tools}
  dock={view.scene ? dock : undefined}
>
  {#if view.scene}
    <section class="stage" aria-label="The scene">
      {#if view.phase !== "delving"}
        <div class="stage" data-stage={view.outcome ? "" : undefined}><Ending {view} /></div>
      {:else if view.fight}
        <Fight {view} scene={view.scene} fight={view.fight} {mine} {aiming} {inspect} />
      {:else}
        <Scene {view} scene={view.scene} />
      {/if}
    </section>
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
  .stage {
    position: relative;
    height: 100%;
    overflow: hidden;
  }
</style>
