<script lang="ts">
  import type { Snippet } from "svelte";
  import { loadPicture } from "./fetching";

  /** This draws a picture in SVG, `size` across around the origin. The children stand in until it has come. */
  type Props = { id?: string; size: number; rounding?: string; transform?: string; children: Snippet };
  let { id, size, rounding = "50%", transform, children }: Props = $props();

  let url = $state("");
  const wanted = $derived(id);
  $effect(() => loadPicture(wanted, "token", (loaded) => (url = loaded)));
</script>

{#if url}
  <image
    href={url}
    x={-size / 2}
    y={-size / 2}
    width={size}
    height={size}
    {transform}
    style:clip-path="inset(0 round {rounding})"
  />
{:else}
  {@render children()}
{/if}
