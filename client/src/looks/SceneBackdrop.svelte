<script lang="ts">
  import type { LookView } from "../wire";

  /** This fills its positioned parent, behind whatever comes after it. */
  let { look }: { look: LookView } = $props();
</script>

<div data-look={look.setting} aria-hidden="true"></div>

<style>
  div {
    position: absolute;
    inset: 0;
    background: radial-gradient(ellipse at 50% 30%, var(--glow), var(--floor));
    pointer-events: none;
  }
</style>
