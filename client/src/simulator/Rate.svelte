<script lang="ts">
  import type { Snippet } from "svelte";
  import { percent } from "./simulation.svelte";

  type Props = { title: string; tone: "good" | "bad"; rate: number; interval: number[]; children: Snippet };
  let { title, tone, rate, interval, children }: Props = $props();

  const [low, high] = $derived(interval);
</script>

<div role="group" aria-label={title}>
  <h3>{title}</h3>
  <b class={tone}>{percent(rate, 1)}</b>
  <p class="faint">95% interval {percent(low)} to {percent(high)}</p>
  <div class={["track", tone]}>
    <span class="rate" style:width={percent(rate, 2)}></span>
    <span class="interval" style:left={percent(low, 2)} style:width={percent(high - low, 2)}></span>
  </div>
  <p class="faint">{@render children()}</p>
</div>

<style>
  b {
    font-size: 2.2rem;
  }
  .track {
    position: relative;
    height: 16px;
    margin: 2px 0 6px;
    border-radius: 4px;
    background: var(--floor);
  }
  .track span {
    position: absolute;
    transition: all 0.4s;
  }
  .rate {
    inset: 0 auto 0 0;
    border-radius: 4px 0 0 4px;
    background: currentColor;
    opacity: 0.65;
  }
  .interval {
    inset-block: -3px;
    border-inline: 2px solid var(--ink);
    background: linear-gradient(var(--ink), var(--ink)) center / 100% 2px no-repeat;
  }
</style>
