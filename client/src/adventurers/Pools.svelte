<script lang="ts">
  import { prefersReducedMotion } from "svelte/motion";
  import { crossfade, scale } from "svelte/transition";
  import type { AdventurersView } from "../wire";
  import { showRule } from "./catalog";

  let { view }: { view: AdventurersView } = $props();

  // Points are numbered along one line, the party's first. As the boundary shifts, the same points change sides.
  const ours = $derived(view.ap + view.aside);
  const ids = $derived(Array.from({ length: ours + view.hazard }, (_, index) => ours + view.hazard - index));
  const [send, receive] = crossfade({
    duration: () => (prefersReducedMotion.current ? 0 : 650),
    fallback: (node) => scale(node, { duration: prefersReducedMotion.current ? 0 : 500, start: 3 }),
  });
</script>

<div class="pools">
  <button
    class="ap"
    style:flex-grow={ours + 5}
    aria-label="Adventure Pool: {view.ap} AP"
    onclick={() => showRule("ap")}
  >
    <span class="count"><b>{view.ap}</b> AP</span>
    <span class="points">
      {#each ids.slice(0, ours) as id, index (id)}
        <i class={{ aside: index >= view.ap }} in:receive={{ key: id }} out:send={{ key: id }}></i>
      {/each}
    </span>
  </button>
  <button class="hazard" style:flex-grow={view.hazard + 7} onclick={() => showRule("hazard")}>
    <span class="count">Hazard <span class="spoken">Pool:</span> <b>{view.hazard}</b></span>
    <span class="points">
      {#each ids.slice(ours).reverse() as id (id)}<i in:receive={{ key: id }} out:send={{ key: id }}></i>{/each}
    </span>
  </button>
</div>

<style>
  .pools {
    display: flex;
    gap: 10px;
    padding: 0 4px;
    container-type: inline-size;
  }
  button {
    display: flex;
    flex: 1;
    min-width: 0;
    align-items: center;
    gap: 8px;
    min-height: 32px;
    color: var(--gold);
  }
  .hazard {
    flex-direction: row-reverse;
    color: var(--bad);
  }
  .hazard .points {
    direction: rtl;
  }
  .count {
    white-space: nowrap;
  }
  b {
    font-size: 1.35em;
  }
  /* A large pool overlaps like a row of coins, and keeps to one line. */
  .points {
    display: grid;
    grid-auto-columns: minmax(0, 14px);
    grid-auto-flow: column;
    flex: 1;
    min-width: 0;
    padding-inline-end: 8px;
  }
  i {
    width: 12px;
    height: 12px;
    border: 2px solid;
    border-radius: 50%;
    background: currentColor;
    box-shadow: 0 0 0 1px var(--paper);
  }
  .aside {
    background: none;
  }
  .hazard i {
    clip-path: polygon(50% 0, 100% 50%, 50% 100%, 0 50%);
    border-radius: 0;
  }
  /* In a phone's top bar there is room for the numbers alone. */
  @container (max-width: 200px) {
    button {
      flex-basis: auto;
      gap: 0;
      font-size: min(1em, 11cqw);
    }
    .points {
      display: none;
    }
  }
</style>
