<script lang="ts">
  import sprite from "virtual:icons";
  import { isReferee } from "../table/chairs";
  import { useTable } from "../table/connection.svelte";
  import type { ActorView, Battle, MapView, Screen } from "../wire";
  import { onTheMap, standsOn, useFocus } from "./focus.svelte";
  import Pawn from "./Pawn.svelte";
  import { outline, shape, xy, type Route } from "./squares";
  import Terrain from "./Terrain.svelte";
  import Viewport from "./Viewport.svelte";

  type Props = {
    screen: Screen;
    view: Battle;
    map: MapView;
    route?: Route;
    mine?: ActorView;
    go: (route: Route) => void;
  };
  let { screen, view, map, route, mine, go }: Props = $props();

  const [table, focus] = [useTable(), useFocus()];
  const [width, height] = $derived([map.terrain[0].length, map.terrain.length]);
  const ground = $derived(map.terrain.join("\n"));
  const pawns = $derived(
    view.actors.filter(onTheMap).toSorted((a, b) => Number(!a.fate) - Number(!b.fate) || b.below - a.below),
  );
  const active = $derived(view.actors.find(({ id }) => id === view.active));
  const picked = $derived(view.actors.find(({ id }) => id === focus.actor));
  // The moves of whoever was tapped, or else of whoever is acting.
  const ranges = $derived(
    view.ranges.filter(
      ({ actor }) => actor === (view.ranges.some(({ actor }) => actor === focus.actor) ? focus.actor : view.active),
    ),
  );
  const range = $derived(
    ranges.find(({ gait }) => gait === route?.gait && gait !== "step") ?? ranges.find(({ bands }) => bands[0]?.length),
  );
  const showsRange = $derived(
    range && !focus.deed && (range.actor === focus.actor || table.questions("turn").length > 0),
  );
  const middle = (square: number) => xy(square).map((n) => n + (active?.size ?? 1) / 2);

  function rule(answer: object) {
    const [rulings] = table.questions("rulings");
    if (rulings) table.answer(rulings, { ...answer });
  }

  function tap(square: number) {
    const actor = pawns.findLast((one) => standsOn(one, square) && (!one.fate || focus.actor !== one.id));
    if (focus.carrying) {
      rule({ type: "relocate", actor: focus.carrying, square });
      focus.carrying = undefined;
    } else if (route && focus.square === square && !focus.actor) go(route);
    else if (actor && actor.id === focus.actor) focus.pick();
    else focus.pick(square, actor?.id);
  }
</script>

<Viewport
  {width}
  {height}
  follow={(active ?? mine ?? pawns[0])?.square}
  {tap}
  stroke={focus.brush ? (squares) => rule({ type: "paint", squares, terrain: focus.brush }) : undefined}
>
  <rect {width} {height} fill="#16110c" />
  <Terrain {ground} />
  <path d={shape(map.unlit)} fill="#141c3a" opacity="0.3" />
  <path
    d="M0 0h{width}v{height}h{-width}z{shape(map.in_sight)}"
    fill="#241404"
    fill-rule="evenodd"
    opacity={isReferee(screen) ? 0.2 : 0.38}
  />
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
  {#if picked}<path class="line" d={outline(picked.reach)} stroke="var(--bad)" />{/if}
  {#if focus.deed}
    <path class="line" d={outline(focus.deed.range ?? [])} stroke="var(--gold)" stroke-dasharray="0.2 0.15" />
    <path d={shape(focus.deed.area ?? [])} fill="#f0902a" opacity="0.5" />
  {/if}
  {#each map.traps as trap, index (index)}
    <use
      class="bad"
      href="{sprite}#{trap.icon}"
      x={xy(trap.square)[0] + 0.1}
      y={xy(trap.square)[1] + 0.1}
      width="0.8"
      height="0.8"
      opacity={trap.found ? 1 : 0.5}
    />
  {/each}
  {#if focus.square !== undefined && !picked}
    <path class="line" d={outline([focus.square, 1])} stroke="var(--accent)" stroke-width="0.12" />
  {/if}
  {#each pawns as actor (actor.id)}<Pawn {actor} active={actor === active} picked={actor === picked} />{/each}
  {#if route}
    <path
      class="line"
      d="M{route.squares.map(middle).join('L')}"
      stroke="var(--accent)"
      stroke-width="0.12"
      stroke-dasharray="0.05 0.2"
    />
    <circle cx={middle(route.to)[0]} cy={middle(route.to)[1]} r="0.22" fill="var(--accent)" />
    {#each route.risky.map(middle) as [x, y], index (index)}
      <circle cx={x} cy={y} r="0.26" fill="var(--bad)" />
      <path class="line" d="M{x} {y - 0.14}v0.15m0 0.13v0" stroke="var(--paper)" />
    {/each}
  {/if}
</Viewport>

<style>
  .line {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .line:not([stroke-width]) {
    stroke-width: 0.08;
  }
</style>
