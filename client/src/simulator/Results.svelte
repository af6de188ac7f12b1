<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import type { Share, Spread } from "../wire";
  import Bars from "./Bars.svelte";
  import Histogram from "./Histogram.svelte";
  import Rate from "./Rate.svelte";
  import Keep, { type Stager } from "./SaveEncounter.svelte";
  import { percent, type Simulation } from "./simulation.svelte";
  import Watch from "./Watch.svelte";

  let { simulation, stager }: { simulation: Simulation; stager?: Stager } = $props();

  const SOURCES_SHOWN = 8;
  const TONES = { within: "good", close: "good", nearest: "bad", unchecked: "" };
  const { progress, order, busy, failure } = $derived(simulation);
  const figures = $derived(progress?.figures);
  let watching = $state<"typical" | "worst">();
  let panel: HTMLElement;
  $effect(() => void (order && panel.scrollIntoView({ block: "nearest" })));

  function columns({ counts }: Spread) {
    const [least, fights] = [counts[0][0], new Map(counts)];
    return Array.from({ length: counts.at(-1)![0] - least + 1 }, (_, index) => ({
      label: String(least + index),
      chance: (fights.get(least + index) ?? 0) / figures!.runs,
    }));
  }

  const total = (shares: Share[]) => shares.reduce((sum, { mean }) => sum + mean, 0);
  function sources(shares: Share[]) {
    const rest = shares.slice(SOURCES_SHOWN);
    return [
      ...shares.slice(0, SOURCES_SHOWN),
      ...(rest.length ? [{ who: "", what: "All else", mean: total(rest) }] : []),
    ].map(({ who, what, mean }) => ({ label: who ? `${who}: ${what}` : what, size: mean, figure: mean.toFixed(1) }));
  }
</script>

<section class="panel stack" aria-label="Results" bind:this={panel}>
  {#if progress?.title}
    <header>
      <h2>{progress.title}</h2>
      <p class="faint">{progress.party.join(", ")}, played by bots</p>
    </header>
  {/if}
  {#if failure}<p class="bad" role="alert">{failure}</p>{/if}
  {#if busy}
    <div class="row">
      {#if !order?.runs || !progress?.fights}
        <progress class="grow" aria-label="Progress"></progress>
      {:else}
        <progress class="grow" aria-label="Progress" max={order.runs} value={progress.fights}></progress>
      {/if}
      <button class="button" onclick={simulation.cancel}>{progress?.balanced ? "Take this one" : "Cancel"}</button>
    </div>
    <p class="faint">
      {#if progress?.status === "waiting"}Waiting for the simulator…{:else if progress}
        {progress.fights.toLocaleString("en")} fights so far. {progress.doing}
      {/if}
    </p>
    {#if progress?.balanced}<p>{progress.balanced.statement}</p>{/if}
  {:else if progress && progress.status !== "failed"}
    <p class={progress.balanced ? TONES[progress.balanced.verdict] : "faint"} role="status">
      {#if progress.balanced}{progress.balanced.statement}{:else}
        {progress.status === "done" ? "Played" : "Cancelled after"}
        {progress.fights.toLocaleString("en")} fights, with seed {progress.seed}.
      {/if}
    </p>
  {:else if !failure}
    <p class="story empty">
      <Icon name="scales" size="4em" />
      Bots play both sides, by the same rules as at the table, as many times as you like. People play differently, so take
      the figures as a guide.
    </p>
  {/if}

  {#if progress && !busy && (figures || progress.balanced)}
    {#key progress.id}<Keep {simulation} {stager} />{/key}
  {/if}
  {#if progress && figures}
    {#if !busy}
      <div class="row">
        <button class="button" onclick={() => (watching = "typical")}>
          <Icon name="eye-target" /> Watch a typical fight
        </button>
        <button class="button" onclick={() => (watching = "worst")}><Icon name="death-skull" /> Watch the worst</button>
      </div>
    {/if}
    <div class="charts">
      <Rate title="Win rate" tone="good" rate={figures.win_rate} interval={figures.win_interval}>
        Retreats {percent(figures.retreats / figures.runs)}, defeats {percent(figures.defeats / figures.runs)}.
        {#if figures.stalled}The bots could not finish {figures.stalled}.{/if}
        {#if figures.unreached}<b class="bad">
            In {figures.unreached}, no way led to some of the foes. Check the map.
          </b>{/if}
      </Rate>
      <Rate title="Chance of a death" tone="bad" rate={figures.death_rate} interval={figures.death_interval}>
        {figures.deaths.mean.toFixed(2)} dead on average.
      </Rate>
      {#each Object.entries( { Rounds: figures.rounds, [`${progress.pool} spent`]: figures.spent } ) as [title, spread] (title)}
        <div>
          <h3>{title} <span class="faint">{spread.mean.toFixed(1)} on average</span></h3>
          <Histogram {title} bars={columns(spread)} />
        </div>
      {/each}
      <div>
        <h3>Damage to the foes <span class="faint">{total(figures.dealt).toFixed(1)} a fight</span></h3>
        <Bars rows={sources(figures.dealt)} color="var(--friend)" />
      </div>
      <div>
        <h3>Damage to the party <span class="faint">{total(figures.taken).toFixed(1)} a fight</span></h3>
        <Bars rows={sources(figures.taken)} color="var(--bad)" />
      </div>
    </div>
  {/if}
</section>

{#if watching}<Watch {simulation} which={watching} close={() => (watching = undefined)} />{/if}

<style>
  section {
    gap: 12px;
    min-height: 260px;
  }
  progress {
    height: 22px;
    accent-color: var(--accent);
  }
  .empty {
    display: grid;
    justify-items: center;
    gap: 10px;
    max-width: 28em;
    margin: auto;
    color: var(--faint);
    text-align: center;
  }
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(min(230px, 100%), 40%), 1fr));
    gap: 18px 26px;
  }
  h3 .faint {
    font: 0.95rem var(--plain);
    white-space: nowrap;
  }
</style>
