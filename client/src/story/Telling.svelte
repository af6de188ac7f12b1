<script lang="ts">
  import type { Line } from "../wire";

  /** This shows lines of the story as they would be read out. */
  let { lines }: { lines: Line[] } = $props();
</script>

{#each lines as { text, speaker, tone }, at (at)}
  {#if tone === "heading"}
    <h3>{speaker}</h3>
    <p class="story">{text}</p>
  {:else if speaker}
    <p class="story speech"><b>{speaker}</b> “{text}”</p>
  {:else}
    <p class={tone}>{text}</p>
  {/if}
{/each}

<style>
  .speech {
    padding-left: 10px;
    border-left: 3px solid var(--gold);
  }
  .good {
    color: var(--good);
  }
  .bad {
    color: var(--bad);
  }
</style>
