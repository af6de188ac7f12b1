<script lang="ts">
  import type { ReplayProps } from "../../games";
  import Weather from "../../looks/Weather.svelte";
  import { standsOn } from "./squares";
  import AttackArrows from "./AttackArrows.svelte";
  import { actionOf, figuresOf } from "./following";
  import MarkedSquares from "./MarkedSquares.svelte";
  import { xy } from "./squares";
  import Terrain from "./Terrain.svelte";
  import Token from "./Token.svelte";
  import Viewport from "./Viewport.svelte";
  import { iconUrl } from "../../ui/icons";
  import type { MultiverseView } from "../../wire";

  let { view, cues }: ReplayProps<MultiverseView> = $props();

  const map = $derived(view.map!);
  const [width, height] = $derived([map.terrain[0].length, map.terrain.length]);
  const ground = $derived(map.terrain.join("\n"));
  const tokens = $derived(figuresOf(view));
  let tapped = $state<string>();
  const active = $derived(tokens.find(({ id }) => id === view.active));
  const shown = $derived(tokens.find(({ id }) => id === tapped) ?? active);
</script>

<div class="stage">
  <Viewport
    {width}
    {height}
    action={actionOf(view, { cues })}
    tap={(square) => (tapped = tokens.findLast((actor) => standsOn(actor, square))?.id)}
  >
    <rect {width} {height} fill="#16110c" />
    <Terrain {ground} {map} look={view.look} pictured={false} />
    <MarkedSquares {view} />
    {#each map.traps as { icon, square }, index (index)}
      <use class="bad" href={iconUrl(icon)} x={xy(square)[0] + 0.1} y={xy(square)[1] + 0.1} width="0.8" height="0.8" />
    {/each}
    {#each tokens as actor (actor.id)}<Token {actor} active={actor === active} picked={actor.id === tapped} />{/each}
    <AttackArrows {cues} {tokens} />
  </Viewport>
  <Weather look={view.look} />
</div>
<p>
  <b>{view.round ? `Round ${view.round}` : "Before the fight"}</b>
  {#if shown}
    · {[
      shown.name,
      shown.hits && `${shown.hits.now} of ${shown.hits.full} Hits`,
      ...shown.states.map(({ name }) => name),
    ]
      .filter(Boolean)
      .join(", ")}
  {/if}
</p>

<style>
  .stage {
    position: relative;
    height: clamp(220px, 100dvh - 370px, 560px);
    overflow: hidden;
    border-radius: 10px;
    background: #16110c;
  }
</style>
