<script lang="ts">
  import { untrack } from "svelte";
  import { actorAsSubject } from "../pictures/subjects.svelte";
  import Epilogue from "../moments/Epilogue.svelte";
  import CampaignAhead from "../story/CampaignAhead.svelte";
  import { useTable } from "../table/connection.svelte";
  import { provideDrawers } from "../table/drawers.svelte";
  import PartyStrip from "../table/PartyStrip.svelte";
  import { seatOf, playerOf } from "../table/seats/seats";
  import Shell from "../table/Shell.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import type { MultiverseView, Screen } from "../wire";
  import Choices from "./campaign/Choices.svelte";
  import Contest from "./campaign/Contest.svelte";
  import DateAndFood from "./campaign/DateAndFood.svelte";
  import ExplorationCards from "./campaign/ExplorationCards.svelte";
  import Quest from "./campaign/Quest.svelte";
  import Replies from "./campaign/Replies.svelte";
  import Scene from "./campaign/Scene.svelte";
  import Travel from "./campaign/Travel.svelte";
  import { masterOf } from "./colors";
  import { compendium } from "./compendium";
  import DelveMaster from "./DelveMaster.svelte";
  import { Focus, provideFocus } from "./focus.svelte";
  import Lobby from "./lobby/Lobby.svelte";
  import Board from "./map/Board.svelte";
  import { beside, waysTo, type Route } from "./map/squares";
  import Portrait from "./sheet/Portrait.svelte";
  import RulesBlock from "./sheet/RulesBlock.svelte";
  import Sheet from "./sheet/Sheet.svelte";
  import Vitals from "./sheet/Vitals.svelte";
  import Dock from "./turn/Dock.svelte";

  let { screen, view }: { screen: Screen; view: MultiverseView } = $props();

  const [table, focus, drawers] = [useTable(), provideFocus(new Focus()), provideDrawers()];
  $effect.pre(() => void Object.assign(compendium.blocks, view.blocks));
  const STAGES = { surge: "Heroic Surge", adversaries: "Adversaries", heroes: "Heroes", others: "Everyone else" };
  const fighting = $derived(view.phase === "fighting");
  const journey = $derived(view.journey);
  const roaming = $derived(view.phase === "exploring" || !!journey?.region);
  const turn = $derived(table.questions("turn")[0]);
  const party = $derived(view.actors.filter((actor) => actor.hero || (actor.side === "heroes" && actor.sheet)));
  const mine = $derived(
    party
      .toSorted((a, b) => Number(b.hero) - Number(a.hero))
      .find((actor) => seatOf(screen, actor.role)?.person === screen.me && actor.role !== "creatures"),
  );
  const active = $derived(view.actors.find(({ id }) => id === view.active));
  const sheet = $derived(view.actors.find(({ id }) => id === focus.sheet));

  // Routes lead to the tapped square, up to the tapped creature, or else where the table suggests.
  const routes = $derived.by(() => {
    if (!turn || !active) return [];
    const ranges = view.ranges.filter(({ actor }) => actor === active.id);
    const target = view.actors.find(({ id, fate }) => id === focus.actor && !fate);
    if (target) {
      const spots = beside(target.square, target.size, active.size);
      return target === active || spots.includes(active.square) ? [] : waysTo(ranges, active.square, spots).slice(0, 1);
    }
    if (focus.square !== undefined) return focus.talent ? [] : waysTo(ranges, active.square, [focus.square]);
    return turn.likely?.type === "move"
      ? waysTo(ranges, active.square, [turn.likely.to]).filter(({ gait }) => gait === turn.likely.gait)
      : [];
  });

  async function go({ to, gait }: Route) {
    if ((await table.answer(turn, { type: "move", to, gait })) && !focus.actor) focus.pick();
  }

  // A new turn or phase starts with nothing tapped, and a foe that falls or vanishes is let go of.
  const moment = $derived(`${view.phase}/${journey?.scene.name}/${turn?.subject}`);
  const standing = $derived(
    view.actors
      .filter(({ fate }) => !fate)
      .map(({ id }) => id)
      .join(),
  );
  $effect(() => void (moment && untrack(() => (turn || !fighting) && focus.pick())));
  $effect(() => void (standing && untrack(() => focus.actor && !standing.includes(focus.actor) && focus.pick())));
  // After a talent is used, its target stays tapped only while the next suggestion is aimed at it too.
  const asked = $derived(turn?.id);
  const spent = $derived(`${turn?.subject}/${active?.actions}`);
  let stood: number | undefined;
  $effect(() => void (focus.likely = turn?.buttons.find(({ suggested }) => suggested)));
  $effect(() => void (asked && (focus.aimed = undefined)));
  $effect(() => {
    if (spent)
      untrack(() => {
        if (turn && active?.square === stood && (!focus.actor || focus.likely?.subject !== focus.actor)) focus.pick();
        [stood, focus.talent] = [active?.square, undefined];
      });
  });
  $effect(() => void (focus.brush && drawers.showStage()));

  const members = $derived(
    party.map((actor) => ({
      ...actor,
      role: masterOf(actor.role),
      health: actor.hits,
      note: actor.fate ? actor.fate[0].toUpperCase() + actor.fate.slice(1) : actor.hits ? "" : actor.wounds,
      acting: fighting && actor === active,
      down: !!actor.fate || actor.dying,
      subject: actorAsSubject(actor),
    })),
  );
</script>

{#snippet banner()}
  {#if fighting}
    <p role="status" aria-live="off">
      <b>Round {view.round}</b> · {STAGES[view.stage]}{active ? `: ${active.name}` : ""}
    </p>
  {:else if journey}
    <DateAndFood {view} {journey} />
  {/if}
{/snippet}

{#snippet strip()}<PartyStrip {members} healthName="Hits" open={(id) => (focus.sheet = id)} />{/snippet}

{#snippet tools()}<DelveMaster {screen} {view} />{/snippet}

{#snippet side()}
  {#if !fighting && (journey || view.experience.now || view.bench.length)}<Quest {view} />{/if}
  {#each party as actor (actor.id)}
    <article class={["panel", { active: actor === active }]} aria-label={actor.name}>
      <Portrait
        {actor}
        note={!actor.fate || actor.role !== "creatures"
          ? `${actor.title} · ${playerOf(screen, actor.role)}`
          : actor.title}
      />
      <Vitals {actor} {fighting} />
      {#if actor.hero && !actor.fate && journey && !journey.ending && view.round <= 1}<ExplorationCards {actor} />{/if}
    </article>
  {/each}
{/snippet}

{#snippet dock()}
  {#if journey?.contest}
    <Replies {screen} {view} contest={journey.contest} />
  {:else if journey && (roaming || !view.map)}
    <Choices {screen} {view} {journey} />
  {:else if view.map}
    <Dock {screen} {view} map={view.map} {turn} {mine} {routes} {go} />
  {/if}
{/snippet}

<Shell
  {screen}
  {fighting}
  lobby={!view.map && !journey}
  {banner}
  {strip}
  {side}
  {tools}
  dock={view.map || journey ? dock : undefined}
>
  {#if journey?.ending}
    <Epilogue outcome={journey.ending.outcome} title={journey.ending.name} text={journey.ending.text}>
      <CampaignAhead />
    </Epilogue>
  {:else if journey?.contest}
    <Contest {view} contest={journey.contest} />
  {:else if view.map}
    <section class="stage panel" aria-label="The battlefield">
      {#key journey?.kind === "site" ? journey.scene.name : ""}
        <Board {screen} {view} map={view.map} route={routes[0]} {mine} {go} />
      {/key}
    </section>
  {:else if journey?.region}
    <Travel {journey} region={journey.region} leader={(mine ?? party[0])?.icon ?? "person"} />
  {:else if journey}
    <Scene {view} {journey} />
  {:else}
    <Lobby {screen} {view} />
  {/if}
</Shell>

{#if sheet}
  <Dialog title={sheet.name} icon={sheet.icon} close={() => (focus.sheet = undefined)}>
    <Sheet actor={sheet} {fighting} />
  </Dialog>
{/if}
{#if focus.rule}<RulesBlock {...focus.rule} close={() => (focus.rule = undefined)} />{/if}

<style>
  article {
    padding: 6px 10px;
  }
  .active {
    box-shadow: inset 0 0 0 2px var(--gold);
  }
  .stage {
    display: flex;
    flex-direction: column;
    padding: 0;
    overflow: hidden;
    background: #16110c;
  }
</style>
