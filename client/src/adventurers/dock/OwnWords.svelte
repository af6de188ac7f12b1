<script lang="ts">
  import { unsent } from "../../table/prompts/unsent.svelte";

  let { oninput }: { oninput?: () => void } = $props();
</script>

<input
  aria-label="Your detail"
  placeholder="Your words, if you like"
  maxlength="400"
  bind:value={unsent.detail}
  {oninput}
/>

<style>
  input {
    font-size: max(16px, 1em);
  }
</style>
