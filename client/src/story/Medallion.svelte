<script lang="ts">
  import type { Snippet } from "svelte";

  /** This is a round frame for a face or an emblem. Its parent sets `--face`, its width, and may set `--ring`. */
  let { children }: { children: Snippet } = $props();
</script>

<span class="medallion">{@render children()}</span>

<style>
  .medallion {
    position: relative;
    display: grid;
    flex: none;
    place-content: center;
    width: var(--face);
    height: var(--face);
    border-radius: 50%;
    background: radial-gradient(circle at 50% 30%, var(--raised), var(--floor));
    box-shadow:
      0 0 0 2px var(--paper),
      0 0 0 4px var(--ring, var(--gold)),
      0 4px 12px 3px #0007;
    color: var(--ink);
    font: 700 calc(var(--face) * 0.55) / 1 var(--book);
    transition: box-shadow 0.5s;
  }
  .medallion :global(img) {
    width: var(--face) !important;
  }
</style>
