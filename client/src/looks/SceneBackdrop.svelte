<script lang="ts">
  import type { LookView } from "../wire";
  import Layers from "./Layers.svelte";
  import { sceneryOf } from "./scenery";
  import { HALF_WIDTH, HEIGHT } from "./scenery/painter";
  import { darkMode } from "./scheme";
  import { steady } from "./steady.svelte";
  import Weather from "./Weather.svelte";

  /** This draws a place from the side. It fills its positioned parent, and a narrow one shows the middle. */
  let { look }: { look: LookView } = $props();

  const held = steady(() => look);
  const layers = $derived(sceneryOf(held(), darkMode.current));
</script>

<div data-look={look.setting} aria-hidden="true">
  <svg viewBox="{-HALF_WIDTH} 0 {2 * HALF_WIDTH} {HEIGHT}" preserveAspectRatio="xMidYMid slice">
    <Layers {layers} />
  </svg>
  <Weather {look} />
</div>

<style>
  div,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    overflow: hidden;
    pointer-events: none;
  }
</style>
