<script lang="ts">
  import { onMount } from "svelte";

  /** This stands in for what is on its way, and says what to do if that is slow. A `whole` one stands in for a page. */
  let { text, whole = false }: { text: string; whole?: boolean } = $props();

  const SLOW_MS = 6000;
  let slow = $state(false);
  onMount(() => {
    const timer = setTimeout(() => (slow = true), SLOW_MS);
    return () => clearTimeout(timer);
  });
</script>

<p class={["loading", { whole }]} aria-live="polite">
  {text}
  {#if slow}
    <span>This is slow. Check your connection, or <button onclick={() => location.reload()}>reload</button>.</span>
  {/if}
</p>

<style>
  span {
    display: block;
    font: 1rem var(--plain);
  }
  button {
    padding: 10px 0;
    color: var(--accent);
    text-decoration: underline;
  }
</style>
