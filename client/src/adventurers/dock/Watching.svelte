<script lang="ts">
  import Seats from "../../table/seats/Seats.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import type { Screen } from "../../wire";

  /** The seats stay behind a button, since the screen that only watches may be the one that everybody looks at. */
  let { screen }: { screen: Screen } = $props();

  let choosing = $state(false);
</script>

<p class="row faint">
  You are watching.
  <button class="button" onclick={() => (choosing = true)}>Take a seat…</button>
</p>

{#if choosing}
  <Dialog title="Take a seat" icon="three-friends" close={() => (choosing = false)}><Seats {screen} /></Dialog>
{/if}

<style>
  p {
    justify-content: end;
  }
</style>
