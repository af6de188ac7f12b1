<script lang="ts">
  import { call, explain } from "../api";
  import type { GaugeOrder, SimProgress } from "../wire";
  import { keyOf, percent } from "./simulation.svelte";

  /**
   * This reads a fight's difficulty, and sharpens the reading while bots play it. It asks again when the `order` or the
   * `moment` changes, but not while it is put away. With `named`, it says which fight and party it has read.
   */
  let { order, moment = "", named = false }: { order: GaugeOrder; moment?: string; named?: boolean } = $props();

  const [PAUSE_MS, POLL_MS] = [120, 300];
  let progress = $state.raw<SimProgress>();
  let [failure, stale, width] = $state(["", true, 0]);
  const shown = $derived(width > 0);
  const question = $derived(JSON.stringify({ order, moment }));
  const reading = $derived(progress?.reading);
  const unfinished = (job?: SimProgress) => job?.status === "waiting" || job?.status === "running";
  const sharpening = $derived(!failure && (stale || unfinished(progress)));

  async function follow(asked: GaugeOrder, wanted: () => boolean) {
    const key = keyOf(asked);
    let job = await call<SimProgress>("/simulations/gauge", key, asked);
    while (wanted()) {
      [progress, failure, stale] = [job, job.status === "failed" ? job.doing : "", false];
      if (!unfinished(job)) return;
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      if (wanted()) job = await call<SimProgress>(`/simulations/${job.id}`, key);
    }
    if (unfinished(job)) await call(`/simulations/${job.id}`, key, undefined, "DELETE");
  }

  $effect(() => {
    if (!shown) return;
    const asked: GaugeOrder = JSON.parse(question).order;
    let wanted = true;
    const fail = (error: unknown) => wanted && (failure = explain(error));
    const timer = setTimeout(() => follow(asked, () => wanted).catch(fail), PAUSE_MS);
    stale = true;
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  });
</script>

<div class={["gauge", { stale }]} role="group" aria-label="Gauge" bind:clientWidth={width}>
  {#if reading && !failure}
    {const [low, high] = $derived(reading.interval)}
    <p class="verdict" aria-live={moment ? "off" : "polite"} aria-busy={sharpening} aria-atomic="true">
      <b class={reading.difficulty}>{reading.difficulty}</b>
      <span>The party wins {percent(Math.min(0.99, Math.max(0.01, reading.chance)))}</span>
    </p>
    <div class="track" aria-hidden="true">
      <span class="interval" style:left={percent(low, 1)} style:width={percent(high - low, 1)}></span>
      <span class="needle" style:left={percent(reading.chance, 1)}></span>
    </div>
    <p class="faint">
      {percent(low)} to {percent(high)}, {reading.fights
        ? `after ${reading.fights} fights`
        : "a first guess"}{sharpening ? "…" : "."}
    </p>
    {#if named}<p class="faint">{progress!.title}, against {progress!.party.join(", ")}.</p>{/if}
  {:else}
    <p class="faint">{failure || "Weighing the fight…"}</p>
  {/if}
</div>

<style>
  .gauge {
    display: grid;
    align-content: center;
    gap: 4px;
    min-height: 78px;
    padding: 4px 10px;
    border: 1px solid var(--rule);
    border-radius: 6px;
    background: var(--raised);
  }
  .verdict {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 8px;
  }
  b {
    color: var(--bad);
    font: bold 1.2rem var(--book);
    text-transform: capitalize;
  }
  .easy {
    color: var(--good);
  }
  .fair {
    color: var(--gold);
  }
  .hard {
    color: var(--accent);
  }
  .faint {
    font-size: 0.85rem;
  }
  .track {
    position: relative;
    height: 8px;
    margin-block: 2px;
    border-radius: 4px;
    background: linear-gradient(to right, var(--bad) 30%, var(--gold) 70%, var(--good) 90%);
  }
  .stale .track {
    opacity: 0.4;
  }
  .track span {
    position: absolute;
    inset-block: -4px;
    transition: all 0.3s;
  }
  .interval {
    border: 1px solid var(--ink);
    border-radius: 3px;
    background: color-mix(in srgb, var(--ink) 15%, transparent);
  }
  .needle {
    width: 4px;
    margin-left: -2px;
    outline: 1px solid var(--raised);
    background: var(--ink);
  }
</style>
