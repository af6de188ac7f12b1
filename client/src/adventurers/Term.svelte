<script lang="ts">
  import type { Snippet } from "svelte";
  import { showRule } from "./catalog";

  /** A tap on these words opens a rule. */
  let { rule, children }: { rule: string; children: Snippet } = $props();
</script>

<button onclick={() => showRule(rule)}>{@render children()}</button>

<style>
  button {
    text-decoration: underline dotted var(--faint) 1px;
    text-underline-offset: 0.2em;
  }
</style>
