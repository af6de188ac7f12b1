<script lang="ts">
  import type { Snippet } from "svelte";

  /** This is a leaf of paper for a scene's words. When room is short it scrolls, so that the faces stay in view. */
  let { children }: { children: Snippet } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="page stack" role="group" aria-label="What is told" tabindex="0">{@render children()}</div>

<style>
  .page {
    flex: 0 1 auto;
    gap: 0.35em;
    width: min(100% - 12px, 42rem);
    min-height: min(4.2rem, 30cqh);
    min-height: calc-size(fit-content, min(size, 4.2rem));
    padding: 0.45em 0.8em;
    overflow-y: auto;
    border: 1px solid var(--rule);
    border-radius: 6px;
    /* A shade at an edge shows that there is more to read beyond it. */
    background:
      linear-gradient(var(--paper) 60%, transparent) top / 100% 24px local no-repeat,
      linear-gradient(transparent, var(--paper) 40%) bottom / 100% 24px local no-repeat,
      linear-gradient(var(--rule), transparent) top / 100% 12px no-repeat,
      linear-gradient(transparent, var(--rule)) bottom / 100% 12px no-repeat var(--paper);
    box-shadow: 0 3px 14px #0006;
    font-size: clamp(0.97rem, 0.7rem + 1.3cqmin, 1.25rem);
    line-height: 1.25;
    outline-offset: -2px;
    scroll-padding: 6px;
  }
  .page:not(:has(:global(*))) {
    display: none;
  }
  .page > :global(*) {
    flex: none;
  }
</style>
