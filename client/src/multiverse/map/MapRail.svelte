<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "../../ui/Icon.svelte";
  import type Viewport from "./Viewport.svelte";

  /** The rail runs along the top of a map and holds its controls, so that none of them lies over a figure. */
  let { viewport, children, controls }: { viewport?: Viewport; children: Snippet; controls?: Snippet } = $props();
</script>

<div class="rail">
  <div class="news">{@render children()}</div>
  <button class="button" aria-label="Zoom in" title="Zoom in" data-repeats onclick={() => viewport?.zoomIn()}>
    <b>+</b>
  </button>
  <button class="button out" aria-label="Zoom out" title="Zoom out" data-repeats onclick={() => viewport?.zoomOut()}>
    <b>−</b>
  </button>
  <button
    class="button"
    aria-label="Show the whole map"
    title={viewport?.isShowingAll() ? "Follow the action again" : "Show the whole map"}
    aria-pressed={!!viewport?.isShowingAll()}
    onclick={() => viewport?.toggleAll()}
  >
    <Icon name="expand" />
  </button>
  {@render controls?.()}
</div>

<style>
  .rail {
    position: relative;
    z-index: 2;
    display: flex;
    flex: none;
    align-items: center;
    min-height: 2.125rem;
    padding: 0 2px 0 8px;
    border-bottom: 1px solid var(--rule);
    background: var(--paper);
  }
  .news {
    display: flex;
    flex: 1;
    container: rail / inline-size;
    align-items: center;
    align-self: stretch;
    gap: 6px;
    min-width: 0;
    margin-right: 4px;
  }
  .rail > :global(button.button) {
    flex: none;
    justify-content: center;
    min-width: 33px;
    min-height: 32px;
    padding: 0 4px;
    border-color: transparent;
    background: none;
    color: var(--faint);
    font-size: 17px;
    outline-offset: -2px;
  }
  :global(.resting) .rail > :global(button:not(:focus-visible)) {
    opacity: 0;
  }
  b {
    font-size: 26px;
    line-height: 1;
  }
  /* Zooming in from the whole map reaches every size, and a narrow rail needs its room for words. */
  @media (max-width: 480px) {
    .rail > button.button.out {
      display: none;
    }
  }
</style>
