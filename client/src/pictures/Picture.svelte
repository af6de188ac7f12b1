<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import { loadPicture, type Size } from "./fetching";

  /**
   * This draws a picture by its id. A `token` is round and `width` across, and the others fit their parent. The `icon`
   * stands in where there is no picture, or until it has come.
   */
  type Props = { id?: string; size?: Size; alt?: string; icon?: string; width?: string };
  let { id, size = "small", alt = "", icon, width }: Props = $props();

  let url = $state("");
  const wanted = $derived(id);
  $effect(() => loadPicture(wanted, size, (loaded) => (url = loaded)));
</script>

{#if url}
  <img src={url} {alt} class={size} style:width draggable="false" />
{:else}
  <Icon name={icon} size={width} />
{/if}

<style>
  img {
    display: block;
    max-width: 100%;
    max-height: var(--picture-height, none);
    margin-inline: auto;
    border-radius: 8px;
  }
  .token {
    display: inline-block;
    flex: none;
    width: 1.2em;
    max-width: none;
    margin: 0;
    aspect-ratio: 1;
    border-radius: var(--picture-radius, 50%);
    vertical-align: middle;
  }
</style>
