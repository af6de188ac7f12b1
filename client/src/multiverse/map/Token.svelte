<script lang="ts">
  import { actorAsSubject, takesPicture, usePictures } from "../../pictures/subjects.svelte";
  import TokenPicture from "../../pictures/TokenPicture.svelte";
  import { iconUrl } from "../../ui/icons";
  import type { ActorView } from "../../wire";
  import { xy } from "./squares";

  let { actor, active, picked }: { actor: ActorView; active: boolean; picked: boolean } = $props();

  const pictures = usePictures();
  const [x, y] = $derived(xy(actor.square));
  const hits = $derived(actor.hits?.now);
  const share = $derived(
    actor.hits ? actor.hits.now / actor.hits.full : ({ Unhurt: 1, Hurt: 0.7 }[actor.wounds] ?? 0.3),
  );
  const down = $derived(!!actor.fate || actor.states.some(({ term }) => term === "prone"));
  let last: number | undefined;
  let change = $state(0);
  $effect(() => {
    change = hits === undefined || last === undefined ? 0 : hits - last;
    last = hits;
  });
</script>

<g
  class={[
    "token",
    actor.side,
    { active, picked, gone: actor.fate, faded: actor.unseen || actor.states.some(({ term }) => term === "hidden") },
  ]}
  style:transform="translate({x + actor.size / 2}px, {y + actor.size / 2}px) scale({actor.size *
    (actor.below ? 0.7 : 1)})"
  data-name={actor.name}
  {...pictures() && takesPicture(actorAsSubject(actor))}
>
  <title>{actor.name}</title>
  <rect class="base" x="-0.44" y="-0.44" width="0.88" height="0.88" rx={actor.side === "adversaries" ? 0.18 : 0.44} />
  <TokenPicture
    id={actor.fate === "surrendered" ? "" : pictures()?.[actor.id]}
    size={0.79}
    rounding={actor.side === "adversaries" ? "17%" : "50%"}
    transform={down ? "rotate(90)" : undefined}
  >
    <use
      href={iconUrl(actor.fate === "surrendered" ? "flying-flag" : actor.icon)}
      x="-0.33"
      y="-0.35"
      width="0.66"
      height="0.66"
      transform={down && actor.fate !== "surrendered" ? "rotate(80)" : undefined}
    />
  </TokenPicture>
  {#if !actor.fate}
    <rect class="bar" x="-0.4" y="0.36" width="0.8" height="0.12" rx="0.05" />
    <rect class={["hits", { low: share <= 0.5 }]} x="-0.4" y="0.36" width={0.8 * share} height="0.12" rx="0.05" />
    {#each actor.states.slice(0, 3) as state, index (index)}
      <circle cx="-0.38" cy={-0.36 + index * 0.26} r="0.15" />
      <use class="state" href={iconUrl(state.icon)} x="-0.49" y={-0.47 + index * 0.26} width="0.22" height="0.22" />
    {/each}
    <!-- Text is drawn large and scaled down, since browsers round tiny font sizes up. -->
    <text transform="translate(0.36 -0.22) scale(0.02)">{actor.name.match(/\d+$/)?.[0]}</text>
  {/if}
  {#key hits}
    {#if change}<g class="change">
        <text class={change > 0 ? "good" : "bad"} transform="scale(0.04)">
          {change > 0 ? "+" : "−"}{Math.abs(change)}
        </text>
      </g>{/if}
  {/key}
</g>

<style>
  .token {
    color: var(--friend);
    transition: transform 0.35s;
  }
  .adversaries {
    color: var(--bad);
  }
  .others {
    color: var(--good);
  }
  .base {
    fill: var(--paper);
    stroke: currentColor;
    stroke-width: 0.07;
  }
  .picked .base {
    stroke: var(--ink);
    stroke-width: 0.13;
  }
  .active .base {
    fill: var(--glow);
    stroke: var(--gold);
    stroke-width: 0.14;
  }
  .gone {
    color: var(--faint);
    opacity: 0.55;
  }
  .faded {
    opacity: 0.6;
  }
  .faded .base {
    stroke-dasharray: 0.14 0.1;
  }
  .bar {
    fill: #1a140e;
  }
  .hits {
    fill: #62b862;
    transition: width 0.4s;
  }
  .low {
    fill: #e8a033;
  }
  circle {
    fill: var(--accent);
  }
  .state {
    color: var(--on-accent);
  }
  text {
    fill: currentColor;
    font-weight: 700;
    paint-order: stroke;
    stroke: var(--raised);
    stroke-width: 4;
    text-anchor: middle;
  }
  .change {
    opacity: 0;
    animation: rise 1.5s;
  }
  @keyframes rise {
    0%,
    65% {
      opacity: 1;
    }
    to {
      transform: translateY(-1px);
    }
  }
</style>
