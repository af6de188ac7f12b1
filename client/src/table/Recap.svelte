<script lang="ts">
  import type { Recap } from "../wire";

  let { recap }: { recap: Recap } = $props();
</script>

<div class="stack story">
  <p><b>{recap.status}.</b></p>
  {#if recap.lines.length}<h3>{recap.missed ? "While you were away" : "The story so far"}</h3>{/if}
  {#each recap.lines as line, index (index)}
    <p class="brief">
      {#if line.speaker}<b>{line.speaker}:</b>{/if}
      {line.text}
    </p>
  {/each}
  {#if recap.journal.length}<h3>From the journal</h3>{/if}
  {#each recap.journal as entry (entry.id)}<p class="brief"><b>{entry.author}:</b> {entry.text}</p>{/each}
</div>

<style>
  h3 {
    color: var(--accent);
  }
  .brief {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
</style>
