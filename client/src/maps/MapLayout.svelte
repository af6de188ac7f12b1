<script lang="ts">
  import type { Snippet } from "svelte";

  /** This lays out a map with its controls beside it, or on a phone below it. */
  let { stage, children }: { stage: Snippet; children: Snippet } = $props();
</script>

<div class="layout">
  <div class="stage">{@render stage()}</div>
  <div class="panel stack">{@render children()}</div>
</div>

<style>
  .layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 340px;
    align-items: start;
    gap: 10px;
  }
  .stage {
    position: relative;
    height: max(320px, 100dvh - 110px);
    overflow: hidden;
    border-radius: 12px;
    background: #16110c;
  }
  .panel {
    gap: 12px;
  }
  @media (max-width: 800px) {
    .layout {
      grid-template-columns: minmax(0, 1fr);
    }
    .stage {
      height: 50dvh;
    }
  }
</style>
