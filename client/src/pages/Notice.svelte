<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "../ui/Icon.svelte";

  /** A page with one thing to say. */
  let { message, icon = "dungeon-gate", children }: { message: string; icon?: string; children?: Snippet } = $props();
</script>

<main class="panel stack">
  <span><Icon name={icon} size="64px" /></span>
  <h1>{message}</h1>
  {#if children}{@render children()}{:else}<a href="/">Go to the home page</a>{/if}
</main>

<style>
  main {
    width: min(420px, 100vw - 24px);
    margin: 14vh auto 0;
    padding: 24px;
    gap: 14px;
    text-align: center;
  }
  span {
    color: var(--accent);
  }
  h1 {
    font-size: 1.4rem;
  }
</style>
