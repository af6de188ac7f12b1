<script lang="ts">
  import { untrack } from "svelte";
  import Weather from "../../looks/Weather.svelte";
  import Backdrop from "../../maps/Backdrop.svelte";
  import MapLayer from "../../mapTools/MapLayer.svelte";
  import type { Point } from "../../mapTools/strokes";
  import ToolControl from "../../mapTools/ToolControl.svelte";
  import { MapTools } from "../../mapTools/tools.svelte";
  import { warn } from "../../notices.svelte";
  import { offers, useTable } from "../../table/connection.svelte";
  import { isReferee } from "../../table/seats/seats";
  import Icon from "../../ui/Icon.svelte";
  import { iconUrl } from "../../ui/icons";
  import type { ActorView, MultiverseView, MapView, Screen } from "../../wire";
  import { partyQuestion } from "../campaign/asked";
  import { compendium } from "../compendium";
  import { watchCues } from "../cues.svelte";
  import { ERASER, isAimable, useFocus } from "../focus.svelte";
  import AttackArrows from "./AttackArrows.svelte";
  import DiceOverlay from "./DiceOverlay.svelte";
  import EdgePointers from "./EdgePointers.svelte";
  import FogOptions from "./FogOptions.svelte";
  import { actionOf, figuresOf } from "./following";
  import MapList from "./MapList.svelte";
  import MapRail from "./MapRail.svelte";
  import MarkedSquares from "./MarkedSquares.svelte";
  import { FOG_TOOLS, inTurn, runsIn, WALL_TOOLS } from "./rulings";
  import Situation from "./Situation.svelte";
  import { outline, shape, standsOn, xy, type Route } from "./squares";
  import Terrain from "./Terrain.svelte";
  import Token from "./Token.svelte";
  import Viewport from "./Viewport.svelte";

  type Props = {
    screen: Screen;
    view: MultiverseView;
    map: MapView;
    route?: Route;
    mine?: ActorView;
    go: (route: Route) => void;
  };
  let { screen, view, map, route, mine, go }: Props = $props();

  const [table, focus] = [useTable(), useFocus()];
  const watched = watchCues(table);
  const cues = $derived(watched.current);
  const [width, height] = $derived([map.terrain[0].length, map.terrain.length]);
  const ground = $derived(map.terrain.join("\n"));
  const tokens = $derived(figuresOf(view));
  const active = $derived(view.actors.find(({ id }) => id === view.active));
  const picked = $derived(view.actors.find(({ id }) => id === focus.actor));
  // These are the moves of whoever was tapped, or else of whoever is acting.
  const ranges = $derived(
    view.ranges.filter(
      ({ actor }) => actor === (view.ranges.some(({ actor }) => actor === focus.actor) ? focus.actor : view.active),
    ),
  );
  const range = $derived(
    ranges.find(({ gait }) => gait === route?.gait && gait !== "step") ?? ranges.find(({ bands }) => bands[0]?.length),
  );
  const aiming = $derived(
    focus.aimed ?? table.questions("turn")[0]?.buttons.find(({ label, range }) => range && label === focus.talent),
  );
  const showsRange = $derived(
    range && !aiming && (range.actor === focus.actor || (table.questions("turn").length > 0 && (!picked || route))),
  );
  const middle = (square: number) => xy(square).map((n) => n + (active?.size ?? 1) / 2);
  /**
   * This returns a point partway to the next square of the route, so that the warning does not cover whoever is moving.
   */
  function leaving(square: number) {
    const [from, to] = [square, route!.squares[route!.squares.indexOf(square) + 1]].map(middle);
    const share = 0.6 / Math.max(...to.map((n, axis) => Math.abs(n - from[axis])));
    return from.map((n, axis) => n + (to[axis] - n) * share);
  }

  const asked = $derived(screen.questions.find(({ blocking }) => blocking));
  const action = $derived(
    actionOf(view, {
      cues,
      mine,
      asked: !!asked,
      survey: view.phase === "setup" && !table.questions("opening").length,
      concerned: [asked?.subject.split("/")[0], asked?.buttons.find(({ suggested }) => suggested)?.subject],
      destination: asked?.likely?.type === "move" ? asked.likely.to : undefined,
    }),
  );
  // A referee who is playing the creatures is pointed at the party.
  const foes = $derived.by(() => {
    const ours = table.questions("turn").length ? active?.side : "heroes";
    return tokens.filter(({ side, fate }) => !fate && side !== ours && side !== "others");
  });
  const threatened = $derived(view.announced.flatMap(({ caught }) => caught));
  const middleOf = ({ square, size }: { square: number; size: number }) => xy(square).map((n) => n + size / 2) as Point;
  let listing = $state(false);
  const scene = $derived(partyQuestion(table, "scene"));
  const steps = $derived(offers(table.questions("opening").slice(0, 1), "step"));

  const rule = inTurn(table);
  const tools = new MapTools(table, () => "map", { sketches: true, ruler: true });
  const reshapes = $derived(!!table.questions("map")[0]?.forms.length);
  const fogging = $derived(FOG_TOOLS.some(({ id }) => id === tools.held));
  const brush = $derived(focus.brush ?? { door: "+", unwall: ERASER }[tools.held]);
  let nib = $state<"wide" | "box">("wide");
  let viewport = $state<Viewport>();
  // A hand holds one tool at a time.
  $effect(() => void (tools.held && (focus.brush = focus.carrying = undefined)));
  $effect(() => void ((focus.brush || focus.carrying) && untrack(() => tools.take())));

  const fog = (runs: number[][]) => rule("map", { type: "fog", runs, hide: tools.held === "hide" });

  function paint(squares: number[]) {
    if (fogging) fog(runsIn(squares));
    else if (brush !== ERASER) rule("rulings", { type: "paint", squares, terrain: brush });
    else if (table.questions("rulings")[0]?.forms.some(({ type }) => type === ERASER))
      rule("rulings", { type: ERASER, squares });
    else warn("This map has no thin wall or door to take out.");
  }

  /** The view has been framed for the same news by this time. */
  const FRAMED_MS = 60;
  const followed = $derived(picked ?? active ?? mine ?? tokens[0]);
  const inSight = $derived(tokens.flatMap(({ id, unseen, fate }) => (unseen || fate ? [] : id)).join());
  let wereInSight: string | undefined;
  // A creature that comes into view is brought on screen, together with whoever the view follows.
  $effect(() => {
    const before = wereInSight ?? inSight;
    wereInSight = inSight;
    untrack(() => {
      const arrived = tokens.filter(({ id }) => inSight.includes(id) && !before.includes(id));
      if (!arrived.length || tools.held || focus.brush) return;
      const middles = [...arrived, followed].map(middleOf);
      setTimeout(() => middles.every((middle) => viewport?.shows(middle)) || viewport?.bring(middles), FRAMED_MS);
    });
  });
  // So is whatever was picked from a list, and the target of an area that is being shown.
  const chosen = $derived(view.actors.find(({ id }) => id === focus.aimed?.subject)?.square ?? focus.square);
  /** A square that was tapped on the map itself stays under the finger, even if it is only partly on screen. */
  let touched: number | undefined;
  let strayed = false;
  $effect(() => {
    const point = chosen === undefined ? undefined : middleOf({ square: chosen, size: 1 });
    untrack(() => {
      if (point && chosen !== touched && !viewport?.shows(point)) {
        viewport?.bring([point]);
        strayed = true;
      } else if (!point && strayed) {
        viewport?.follow();
        strayed = false;
      }
      if (chosen !== touched) touched = undefined;
    });
  });

  function touch(square: number) {
    touched = square;
    tap(square);
  }

  function tap(square: number) {
    const actor = tokens.findLast((actor) => standsOn(actor, square) && (!actor.fate || focus.actor !== actor.id));
    const step = steps.find(({ button }) => button.subject === String(square));
    if (step) table.press(step);
    else if (focus.carrying) {
      rule("rulings", { type: "relocate", actor: focus.carrying, square });
      focus.carrying = undefined;
    } else if (scene && !actor && !isReferee(screen)) {
      focus.pick();
      table.answer(scene, { type: "walk", to: square });
    } else if (!actor && isAimable(table.questions("turn")[0], focus.talent)) {
      if (focus.square !== square) focus.aim(square);
    } else if (route && focus.square === square && !focus.actor) go(route);
    else if (actor && actor.id === focus.actor) focus.pick();
    else focus.pick(square, actor?.id);
  }
</script>

<div class="board">
  <MapRail {viewport}>
    {#if focus.brush}
      <button class="button primary held" onclick={() => (focus.brush = undefined)}>
        {focus.brush === ERASER ? "Erasing walls" : `Painting ${compendium.terrains[focus.brush].label}`}. Stop
      </button>
    {:else if focus.carrying}
      <button class="button primary held" onclick={() => (focus.carrying = undefined)}>
        Tap a free square. Cancel
      </button>
    {:else}
      <Situation {view} />
      <DiceOverlay {cues} />
    {/if}
    {#snippet controls()}
      <button class="button" aria-label="List" title="The map as a list" onclick={() => (listing = true)}>
        <Icon name="checklist" />
      </button>
      <ToolControl {tools} railed more={reshapes ? [...FOG_TOOLS, ...WALL_TOOLS] : []} steer={() => viewport?.focus()}>
        {#snippet options()}
          {#if fogging}<FogOptions bind:nib all={() => fog(map.terrain.map((_, y) => [y * map.row, width]))} />{/if}
        {/snippet}
      </ToolControl>
    {/snippet}
  </MapRail>
  <div class="ground" data-stage>
    <Viewport
      bind:this={viewport}
      {width}
      {height}
      {action}
      bare
      tap={touch}
      stroke={brush || fogging ? paint : undefined}
      nib={fogging ? nib : "fine"}
      line={tools.held === "wall" ? (line) => rule("map", { type: "draw_wall", line }) : undefined}
      still={tools.inUse}
    >
      <rect {width} {height} fill="#16110c" />
      <Backdrop {map} />
      <Terrain {ground} {map} look={view.look} unseen={isReferee(screen) ? 0.2 : 0.4} />
      {#if map.covered.length}
        <pattern id="fog" width="0.5" height="0.5" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
          <rect width="0.5" height="0.5" fill="#10142499" />
          <path d="M0.25 0v0.5" stroke="#c9d2ee" stroke-width="0.04" stroke-opacity="0.4" />
        </pattern>
        <path class="fog" d={shape(map.covered)} fill="url(#fog)" />
      {/if}
      {#if range && showsRange}
        {#each range.bands as band, index (index)}
          <path d={shape(band)} fill="#2f9be0" opacity={[0.3, 0.12][index] ?? 0.03} />
          <path class="line" d={outline(band)} stroke="var(--friend)" stroke-width={index ? 0.04 : 0.07} />
        {/each}
        <pattern id="risky" width="0.25" height="0.25" patternUnits="userSpaceOnUse" patternTransform="rotate(-45)">
          <path d="M0.12 0v0.25" stroke="var(--bad)" stroke-width="0.05" stroke-opacity="0.5" />
        </pattern>
        <path d={shape(range.risky)} fill="url(#risky)" />
      {/if}
      <MarkedSquares {view} />
      {#if picked}<path class="line" d={outline(picked.reach)} stroke="var(--bad)" />{/if}
      <path class="line" d={outline(aiming?.range ?? [])} stroke="var(--gold)" stroke-dasharray="0.2 0.15" />
      <path d={shape(focus.drawn?.area ?? [])} fill="#f0902a" opacity="0.5" />
      {#each map.traps as trap, index (index)}
        <use
          class="bad"
          href={iconUrl(trap.icon)}
          x={xy(trap.square)[0] + 0.1}
          y={xy(trap.square)[1] + 0.1}
          width="0.8"
          height="0.8"
          opacity={trap.found ? 1 : 0.5}
        />
      {/each}
      {#each map.spots as { name, icon, square, found } (square)}
        <g class="spot" transform="translate({xy(square)})" opacity={found ? 1 : 0.5}>
          <title>{name}</title>
          <circle cx="0.5" cy="0.5" r="0.46" />
          <use href={iconUrl(icon)} x="0.16" y="0.16" width="0.68" height="0.68" />
        </g>
      {/each}
      <path d={shape(steps.flatMap(({ button }) => [Number(button.subject), 1]))} fill="#2f9be0" opacity="0.3" />
      {#if focus.square !== undefined && !picked}
        <path class="line" d={outline([focus.square, 1])} stroke="var(--accent)" stroke-width="0.12" />
      {/if}
      {#each tokens as actor (actor.id)}<Token
          {actor}
          active={actor === active}
          picked={actor === picked}
          threatened={threatened.includes(actor.name)}
        />{/each}
      <AttackArrows {cues} {tokens} />
      {#if route && !aiming}
        <path
          class="line"
          d="M{route.squares.map(middle).join('L')}"
          stroke="var(--accent)"
          stroke-width="0.12"
          stroke-dasharray="0.05 0.2"
        />
        <circle cx={middle(route.to)[0]} cy={middle(route.to)[1]} r="0.22" fill="var(--accent)" />
        {#each route.risky.map(leaving) as [x, y], index (index)}
          <circle cx={x} cy={y} r="0.2" fill="var(--bad)" />
          <path class="line" d="M{x} {y - 0.11}v0.1m0 0.12v0" stroke="var(--paper)" />
        {/each}
      {/if}
      <MapLayer {tools} bounds={[0, 0, width, height]} bring={(point, look) => viewport?.bring([point], look)} />
      {#snippet overlay(shot, frame)}
        {#if !tools.held && !focus.brush}
          <EdgePointers figures={tokens} {foes} {shot} {frame} show={(foe) => viewport?.bring([middleOf(foe)])} />
        {/if}
      {/snippet}
    </Viewport>
    <Weather look={view.look} />
  </div>
</div>
{#if listing}
  <MapList
    {view}
    {map}
    {tokens}
    from={table.questions("turn").length ? active : (mine ?? active)}
    {tap}
    close={() => (listing = false)}
  />
{/if}

<style>
  .board {
    display: flex;
    flex: 1;
    flex-direction: column;
  }
  .ground {
    position: relative;
    flex: 1;
    overflow: hidden;
  }
  .held {
    min-height: 28px;
    padding: 0 10px;
    font-size: 0.9rem;
    line-height: 1;
  }
  .spot {
    color: var(--accent);
  }
  .spot circle {
    fill: var(--glow);
    stroke: var(--gold);
    stroke-width: 0.06;
  }
  .line {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .line:not([stroke-width]) {
    stroke-width: 0.08;
  }
</style>
