<script lang="ts">
  import { percent } from "./simulation.svelte";

  /** The chart is a slider too, so that a finger or the arrow keys can read off each bar. */
  type Props = { title: string; bars: { label: string; chance: number; exact?: string }[]; height?: number };
  let { title, bars, height = 96 }: Props = $props();

  const LABEL_ROOM = 11;
  let width = $state(0);
  let pointed = $state<number>();
  const peak = $derived(Math.max(...bars.map(({ chance }) => chance)));
  const at = $derived(
    pointed !== undefined && pointed < bars.length ? pointed : bars.findIndex(({ chance }) => chance === peak),
  );
  const labels = $derived(bars.map(({ label }) => label.split(" ")[0]));
  const every = $derived(
    Math.ceil((bars.length * LABEL_ROOM * (1 + Math.max(...labels.map(({ length }) => length)))) / (width || 300)),
  );
  const reading = $derived.by(() => {
    const { label, chance, exact } = bars[at];
    const orMore = bars.slice(at).reduce((sum, bar) => sum + bar.chance, 0);
    return `${label}: ${percent(chance, 1)}${exact ? ` (${exact})` : ""}. That or more: ${percent(orMore, 1)}`;
  });

  const point = (index: number) => (pointed = Math.min(bars.length - 1, Math.max(0, Math.floor(index))));
  const follow = ({ clientX, currentTarget }: PointerEvent & { currentTarget: HTMLElement }) =>
    point(((clientX - currentTarget.getBoundingClientRect().left) / width) * bars.length);

  function step(event: KeyboardEvent) {
    const by = { ArrowLeft: -1, ArrowRight: 1, Home: -bars.length, End: bars.length }[event.key];
    if (!by) return;
    event.preventDefault();
    point(at + by);
  }
</script>

<div
  class="chart"
  role="slider"
  tabindex="0"
  aria-label={title}
  aria-valuemin={0}
  aria-valuemax={bars.length - 1}
  aria-valuenow={at}
  aria-valuetext={reading}
  style:height="{height}px"
  bind:clientWidth={width}
  onpointerdown={follow}
  onpointermove={follow}
  onkeydown={step}
>
  {#each bars as { chance }, index (index)}
    <i class={{ at: index === at }} style:height="{(100 * chance) / peak}%">
      {#if index % every === 0}<small>{labels[index]}</small>{/if}
    </i>
  {/each}
</div>
<p class="faint">{reading}</p>

<style>
  .chart {
    display: flex;
    align-items: end;
    margin: 8px 0 22px;
    border-bottom: 1px solid var(--faint);
    touch-action: pan-y;
  }
  i {
    position: relative;
    flex: 1;
    min-width: 0;
    background: linear-gradient(var(--color), var(--color)) center / 86% 100% no-repeat;
    transition: height 0.4s;
    --color: color-mix(in srgb, var(--gold) 60%, var(--paper));
  }
  .at {
    --color: var(--accent);
  }
  small {
    position: absolute;
    top: calc(100% + 2px);
    left: 50%;
    translate: -50%;
    color: var(--faint);
    font-style: normal;
    white-space: nowrap;
  }
</style>
