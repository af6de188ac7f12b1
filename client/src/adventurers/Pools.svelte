<script lang="ts">
  import { prefersReducedMotion } from "svelte/motion";
  import { crossfade, scale } from "svelte/transition";
  import type { View } from "../wire";
  import { showRule } from "./catalog";

  let { view }: { view: View } = $props();

  // Points are numbered along one line, the party's first. As the boundary shifts, the same points change sides.
  const ours = $derived(view.ap + view.aside);
  const ids = $derived(Array.from({ length: ours + view.hazard }, (_, index) => ours + view.hazard - index));
  const [send, receive] = crossfade({
    duration: () => (prefersReducedMotion.current ? 0 : 650),
    fallback: (node) => scale(node, { duration: prefersReducedMotion.current ? 0 : 500, start: 3 }),
  });
</script>

<div class="pools">
  <button class="ap" aria-label="Adventure Pool: {view.ap}" onclick={() => showRule("ap")}>
    <span class="count"><b>{view.ap}</b> AP</span>
    <span class="points">
      {#each ids.slice(0, ours) as id, index (id)}
        <i class={{ aside: index >= view.ap }} in:receive={{ key: id }} out:send={{ key: id }}></i>
      {/each}
    </span>
  </button>
  <button class="hazard" aria-label="Hazard Pool: {view.hazard}" onclick={() => showRule("hazard")}>
    <span class="count">Hazard <b>{view.hazard}</b></span>
    <span class="points">
      {#each ids.slice(ours).reverse() as id (id)}<i in:receive={{ key: id }} out:send={{ key: id }}></i>{/each}
    </span>
  </button>
</div>

<style>
  .pools {
    display: flex;
    gap: 10px;
    padding: 2px 12px;
    border: 1px solid var(--rule);
    border-radius: 20px;
    background: var(--paper);
  }
  button {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 8px;
    min-height: 32px;
    color: var(--gold);
  }
  .hazard,
  .hazard .points {
    flex-direction: row-reverse;
    color: var(--bad);
  }
  .count {
    white-space: nowrap;
  }
  b {
    font-size: 1.35rem;
  }
  .points {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
  }
  i {
    width: 12px;
    height: 12px;
    border: 2px solid;
    border-radius: 50%;
    background: currentColor;
  }
  .aside {
    background: none;
  }
  .hazard i {
    clip-path: polygon(50% 0, 100% 50%, 50% 100%, 0 50%);
    border-radius: 0;
  }
</style>
