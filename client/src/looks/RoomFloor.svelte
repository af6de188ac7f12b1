<script lang="ts">
  import type { LookView } from "../wire";
  import Layers from "./Layers.svelte";
  import { roomLayers } from "./room";
  import { darkMode } from "./scheme";
  import { groundStyleOf } from "./settings";
  import { steady } from "./steady.svelte";
  import Textures from "./Textures.svelte";
  import Weather from "./Weather.svelte";

  /** This draws a room from above, with its walls at the edges. It fills its positioned parent. */
  let { look }: { look: LookView } = $props();

  const SQUARE_PIXELS = 52;
  /** This much of a square of wall shows on each side. */
  const WALL = 0.34;
  const id = $props.id();
  const held = steady(() => look);
  const style = $derived(groundStyleOf(held(), darkMode.current));
  let [wide, tall] = $state([0, 0]);
  const across = $derived(Math.max(3, Math.round(wide / SQUARE_PIXELS - 2 * WALL)));
  const down = $derived(Math.max(2, Math.round((tall / (wide || 1)) * (across + 2 * WALL) - 2 * WALL)));
  const layers = $derived(roomLayers(across, down, style, id));
</script>

<div data-look={look.setting} aria-hidden="true" bind:clientWidth={wide} bind:clientHeight={tall}>
  {#if wide}
    <svg viewBox="{-WALL} {-WALL} {across + 2 * WALL} {down + 2 * WALL}" preserveAspectRatio="none">
      <Textures {id} {style} />
      <Layers {layers} />
    </svg>
  {/if}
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
