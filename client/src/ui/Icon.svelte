<script lang="ts">
  import { iconUrl } from "./icons";

  let { name, size = "1.2em" }: { name?: string; size?: string } = $props();
</script>

{#if name}
  <svg aria-hidden="true" style:width={size} style:height={size}><use href={iconUrl(name)} /></svg>
{/if}

<style>
  svg {
    flex: none;
    vertical-align: -0.2em;
  }
</style>
