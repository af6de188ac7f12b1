<script lang="ts">
  import type { Snippet } from "svelte";
  import { loadPicture, type Loaded } from "./pictures";

  /**
   * This draws a map's whole picture, for the host or a referee, as SVG content. What is drawn over it is told whether
   * it came.
   */
  let { hash = "", children }: { hash?: string; children?: Snippet<[boolean]> } = $props();

  let picture = $state.raw<Loaded>();
  const wanted = $derived(hash);
  $effect(() => loadPicture(wanted, false, (loaded) => (picture = loaded)));
</script>

{#if picture}<image href={picture.url} width={picture.width} height={picture.height} />{/if}
{@render children?.(!!picture)}
