<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "../ui/Icon.svelte";

  /** This page has one thing to say. It offers to `retry` where a reload may help. */
  type Props = { message: string; icon?: string; retry?: boolean; children?: Snippet };
  let { message, icon = "dungeon-gate", retry = false, children }: Props = $props();
</script>

<main class="panel stack">
  <span><Icon name={icon} size="64px" /></span>
  <h1>{message}</h1>
  {#if retry}<button class="button primary" onclick={() => location.reload()}><b>Try again</b></button>{/if}
  {#if children}{@render children()}{:else}<a class="button" href="/">Go to the home page</a>{/if}
</main>

<style>
  main {
    width: min(420px, 100vw - 24px);
    margin: 14vh auto 0;
    padding: 24px;
    gap: 14px;
    text-align: center;
  }
  main :global(.button) {
    justify-content: center;
  }
  span {
    color: var(--accent);
  }
  h1 {
    font-size: 1.4rem;
  }
</style>
