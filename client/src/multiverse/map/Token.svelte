<script lang="ts">
  import { actorAsSubject, takesPicture, usePictures } from "../../pictures/subjects.svelte";
  import TokenPicture from "../../pictures/TokenPicture.svelte";
  import { iconUrl } from "../../ui/icons";
  import type { ActorView } from "../../wire";
  import { colorOf } from "../colors";
  import { xy } from "./squares";

  /**
   * This draws a figure. Shape tells the sides apart as well as color does: the party is round, foes are square,
   * bystanders have six sides, and a boss is a crowned star. An announced attack would catch a `threatened` one.
   */
  type Props = { actor: ActorView; active: boolean; picked: boolean; threatened?: boolean };
  let { actor, active, picked, threatened = false }: Props = $props();

  const star = (points: number, outer: number, inner: number) =>
    `M${Array.from({ length: 2 * points }, (_, n) => {
      const [angle, radius] = [(n * Math.PI) / points, n % 2 ? inner : outer];
      return [Math.sin(angle) * radius, -Math.cos(angle) * radius].map((at) => at.toFixed(3));
    }).join("L")}z`;
  const ROUND = "M0-0.44a0.44 0.44 0 0 1 0 0.88a0.44 0.44 0 0 1 0-0.88z";
  const SHAPES = {
    heroes: ROUND,
    adversaries: "M-0.3-0.42h0.6l0.12 0.12v0.6l-0.12 0.12h-0.6l-0.12-0.12v-0.6z",
    others: star(3, 0.47, 0.47),
  };
  const SPIKES = star(14, 0.6, 0.45);
  const SIGHTS = "M-0.55-0.3v-0.25h0.25M0.3-0.55h0.25v0.25M0.55 0.3v0.25h-0.25M-0.3 0.55h-0.25v-0.25";
  const BOSS_WIDTH = 1.7;

  const pictures = usePictures();
  const [x, y] = $derived(xy(actor.square));
  const boss = $derived(actor.fate ? null : actor.boss);
  const width = $derived((boss ? Math.max(BOSS_WIDTH, actor.size + 0.3) : actor.size) * (actor.below ? 0.7 : 1));
  /** Badges grow less than the figure does. */
  const badge = $derived(1 / Math.sqrt(Math.max(1, width)));
  const shape = $derived(boss ? ROUND : SHAPES[actor.side]);
  const hits = $derived(actor.hits?.now);
  const share = $derived(
    actor.hits ? actor.hits.now / actor.hits.full : ({ Unhurt: 1, Hurt: 0.7 }[actor.wounds] ?? 0.3),
  );
  const has = (state: string) => actor.states.some(({ term }) => term === state);
  const down = $derived(!!actor.fate || has("prone") || has("unconscious"));
  const states = $derived(actor.states.filter(({ term, name }) => term !== "dying" && name !== boss?.phase));
  const mostStates = $derived(actor.dying ? 1 : 2);
  const number = $derived(actor.name.match(/\d+$/)?.[0]);
  let last: number | undefined;
  let change = $state(0);
  $effect(() => {
    change = hits === undefined || last === undefined ? 0 : hits - last;
    last = hits;
  });
</script>

{#snippet icon(name: string, size: number)}
  <use href={iconUrl(name)} x={-size / 2} y={-size / 2} width={size} height={size} />
{/snippet}

<!-- Text is drawn large and scaled down, since browsers round tiny font sizes up. -->
{#snippet numeral(text: string)}<text transform="scale(0.02)" y="5.5">{text}</text>{/snippet}

<g
  class={[
    "token",
    actor.side,
    { active, picked, boss, gone: actor.fate, dying: actor.dying, faded: actor.unseen || has("hidden") },
    { follower: actor.side !== "adversaries" && !actor.hero },
  ]}
  style:transform="translate({x + actor.size / 2}px, {y + actor.size / 2}px) scale({width})"
  style:--width={width}
  style:--hue={colorOf(actor)}
  data-name={actor.name}
  data-figure={actor.name}
  data-acting={active || undefined}
  {...pictures() && takesPicture(actorAsSubject(actor))}
>
  <title>{actor.name}</title>
  {#if boss}<path class={["spikes", { winding: boss.winding_up }]} d={SPIKES} />{/if}
  {#if active}<path class="halo" d={shape} />{/if}
  <path class="edge" d={shape} />
  <path class="base" d={shape} />
  <g class="face">
    <TokenPicture
      id={actor.fate === "surrendered" ? "" : pictures()?.[actor.id]}
      size={0.74}
      rounding={actor.side === "adversaries" && !boss ? "17%" : "50%"}
      transform={down ? "rotate(90)" : undefined}
    >
      <g transform={down && actor.fate !== "surrendered" ? "rotate(80)" : "translate(0 -0.02)"}>
        {@render icon(actor.fate === "surrendered" ? "flying-flag" : actor.icon, 0.64)}
      </g>
    </TokenPicture>
  </g>
  {#if boss}<path class="crown" d="M-0.17-0.37l-0.05-0.22l0.13 0.09l0.09-0.14l0.09 0.14l0.13-0.09l-0.05 0.22z" />{/if}
  {#if picked}<path class="sights under" d={SIGHTS} /><path class="sights" d={SIGHTS} />{/if}
  {#if actor.dying}
    <g class="ribbon" transform="translate(0 0.3) scale({badge})">
      <rect x="-0.46" y="-0.19" width="0.92" height="0.38" rx="0.1" />
      <text transform="scale(0.019)" y="4.6">Dying</text>
    </g>
  {:else if !actor.fate}
    <g transform="translate(0 0.42) scale(1 {badge})">
      <rect class="bar" x="-0.42" y="-0.085" width="0.84" height="0.17" rx="0.06" />
      <rect class={["hits", { low: share <= 0.5 }]} x="-0.39" y="-0.055" width={0.78 * share} height="0.11" rx="0.03" />
      <path class="notch" d="M0-0.06v0.12" />
    </g>
  {/if}
  {#if !actor.fate}
    {#each states.slice(0, mostStates) as state, index (index)}
      <g class="state" transform="translate(-0.35 {-0.34 + index * 0.39 * badge}) scale({badge})">
        <circle r="0.2" />
        {#if index && states.length > mostStates}{@render numeral(`+${states.length - index}`)}
        {:else}{@render icon(state.icon, 0.32)}{/if}
      </g>
    {/each}
    {#if threatened}
      <path
        class="threat"
        transform="translate(0.32 -0.3) scale({badge})"
        d="M0-0.25l0.25 0.43h-0.5zM0-0.09v0.1M0 0.1v0.001"
      />
    {:else if number}
      <g class="number" transform="translate(0.34 -0.33) scale({badge})">
        <circle r="0.17" />{@render numeral(number)}
      </g>
    {/if}
  {/if}
  {#key hits}
    {#if change}<g class="change">
        <text class={change > 0 ? "good" : "bad"} transform="scale({0.04 * badge})">
          {change > 0 ? "+" : "−"}{Math.abs(change)}
        </text>
      </g>{/if}
  {/key}
</g>

<style>
  /* Figures keep their colors by day and by night, as the ground under them may be of any shade. */
  .token {
    --cream: #fff8ea;
    --soot: #1a120b;
    --gilt: #ffc933;
    color: var(--cream);
    stroke-linecap: round;
    stroke-linejoin: round;
    transition: transform 0.35s;
  }
  .edge {
    fill: none;
    stroke: var(--soot);
    stroke-opacity: 0.75;
    stroke-width: 0.12;
  }
  .base {
    fill: var(--hue);
    stroke: var(--cream);
    stroke-width: 0.055;
  }
  .adversaries .base {
    fill: #3a0f0a;
    stroke: #f0503c;
    stroke-width: 0.07;
  }
  .follower .base {
    fill: var(--cream);
    stroke: var(--hue);
    stroke-width: 0.1;
  }
  .follower .face {
    color: var(--hue);
  }
  .boss .base {
    stroke: var(--gilt);
    stroke-width: 0.045;
  }
  .boss .edge {
    stroke-width: 0.08;
  }
  .spikes {
    fill: #a82317;
    stroke: var(--soot);
    stroke-width: 0.025;
  }
  .winding {
    fill: #ff5a2a;
  }
  .crown {
    fill: var(--gilt);
    stroke: var(--soot);
    stroke-width: 0.025;
  }
  .halo {
    fill: none;
    stroke: var(--gilt);
    stroke-width: 0.3;
  }
  .boss .halo {
    stroke-width: 0.18;
  }
  .sights {
    fill: none;
    stroke: var(--cream);
    stroke-width: calc(0.08px / var(--width));
  }
  .under {
    stroke: var(--soot);
    stroke-width: calc(0.15px / var(--width));
  }
  .token.gone {
    opacity: 0.5;
  }
  .token.gone .base {
    fill: #4a4038;
    stroke: none;
  }
  .token.gone .face {
    color: var(--cream);
  }
  .gone .edge {
    stroke: none;
  }
  .faded {
    opacity: 0.65;
  }
  .faded .base {
    stroke-dasharray: 0.1 0.14;
  }
  .dying .face {
    opacity: 0.6;
  }
  .ribbon rect {
    fill: #b3261a;
    stroke: var(--cream);
    stroke-width: 0.04;
  }
  .bar {
    fill: var(--soot);
  }
  .hits {
    fill: #74d174;
    transition: width 0.4s;
  }
  .low {
    fill: #ffa62b;
  }
  .notch {
    stroke: var(--soot);
    stroke-width: 0.03;
  }
  circle {
    fill: var(--cream);
    stroke: var(--soot);
    stroke-width: 0.035;
  }
  .state {
    color: var(--soot);
  }
  .number circle {
    fill: var(--soot);
    stroke: none;
  }
  .threat {
    fill: var(--gilt);
    stroke: var(--soot);
    stroke-width: 0.06;
  }
  text {
    fill: currentColor;
    font: 700 17px var(--plain);
    font-variant-numeric: lining-nums;
    text-anchor: middle;
  }
  .change {
    opacity: 0;
    animation: rise 1.5s;
  }
  .change text {
    paint-order: stroke;
    stroke: var(--raised);
    stroke-width: 4;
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
