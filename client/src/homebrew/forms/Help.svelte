<script lang="ts">
  /** Help names fields between backticks. */
  let { text }: { text: string } = $props();
</script>

{#each text.split("`") as piece, index (index)}{#if index % 2}<i>
      {piece.replaceAll("_", " ")}
    </i>{:else}{piece}{/if}{/each}
