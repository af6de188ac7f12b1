<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import type { ActorView } from "../../wire";
  import { pointersTo, type Shot, type Size } from "./camera";
  import { boxOf } from "./following";

  /** These point from the edge of the view at foes who are off screen. List says the same to a screen reader. */
  type Props = { figures: ActorView[]; foes: ActorView[]; shot: Shot; frame: Size; show: (foe: ActorView) => void };
  let { figures, foes, shot, frame, show }: Props = $props();

  const SIZE = 32;
  const ranked = $derived(foes.toSorted((a, b) => Number(!a.boss) - Number(!b.boss)));
  const pointers = $derived(pointersTo(ranked.map(boxOf), figures.map(boxOf), shot, frame, SIZE));
</script>

{#each pointers as { x, y, angle, targets } (ranked[targets[0]].id)}
  {const foe = $derived(ranked[targets[0]])}
  <button
    class={["pointer", { boss: foe.boss }]}
    style:translate="{x - SIZE / 2}px {y - SIZE / 2}px"
    style:width="{SIZE}px"
    title={targets.map((index) => ranked[index].name).join(", ")}
    aria-hidden="true"
    tabindex="-1"
    onclick={() => show(foe)}
  >
    <svg class="pin" viewBox="-18 -18 36 36" style:rotate="{angle}deg">
      <path d="M17.5 0L7.5 9A11.7 11.7 0 1 1 7.5-9z" />
    </svg>
    <Icon name={foe.icon} size="15px" />
    {#if targets.length > 1}<b>{targets.length}</b>{/if}
  </button>
{/each}

<style>
  button {
    position: absolute;
    top: 0;
    left: 0;
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    color: #fff3e0;
    animation: appear 0.2s;
  }
  button > :global(svg) {
    z-index: 0;
    grid-area: 1 / 1;
  }
  .pin {
    width: 100%;
    fill: #a82317;
    stroke: #fff3e0;
    stroke-width: 1.3;
    stroke-linejoin: round;
  }
  .boss .pin {
    stroke: #ffc933;
    stroke-width: 2.5;
  }
  b {
    position: absolute;
    right: 0;
    bottom: 0;
    min-width: 14px;
    border-radius: 7px;
    background: #fff3e0;
    color: #2b0d08;
    font-size: 12px;
    line-height: 14px;
    text-align: center;
  }
</style>
