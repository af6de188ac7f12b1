<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "./Icon.svelte";

  /** This is the frame of a page outside any table. */
  let { title, icon, children }: { title: string; icon: string; children: Snippet } = $props();
</script>

<svelte:head><title>{title} · Delve Table</title></svelte:head>

<main class="stack">
  <header class="row">
    <Icon name={icon} size="40px" />
    <h1 class="grow">{title}</h1>
    <a class="button" href="/"><Icon name="dungeon-gate" /> Home</a>
  </header>
  {@render children()}
</main>

<style>
  main {
    max-width: 1200px;
    margin: auto;
    padding: 14px 12px;
    gap: 14px;
  }
  header {
    color: var(--accent);
  }
</style>
