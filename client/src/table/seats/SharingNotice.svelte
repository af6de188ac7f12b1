<script lang="ts">
  import { explain } from "../../api";
  import { warn } from "../../notices.svelte";
  import { changeSharing, hosting, loadSharing, type SharingChange } from "./hosting.svelte";

  const LOOK_MS = 10_000;
  const sharing = $derived(hosting.sharing);
  /** A pause for want of a network lasts after it is read, so the server cannot clear it. */
  let seen = $state("");

  loadSharing();
  $effect(() => {
    const timer = setInterval(() => document.hidden || (hosting.sharing && loadSharing()), LOOK_MS);
    return () => clearInterval(timer);
  });

  async function answer(change: SharingChange) {
    try {
      await changeSharing(change);
      seen = hosting.sharing?.asking ? "" : (hosting.sharing?.notice ?? "");
    } catch (error) {
      warn(explain(error));
    }
  }
</script>

{#if sharing?.notice && sharing.notice !== seen}
  <section class="panel stack" aria-label="Sharing">
    <p role="status">{sharing.notice}</p>
    <div class="row">
      {#if sharing.asking}
        <b class="grow">Let others on this network reach the table?</b>
        <button class="button" onclick={() => answer({ network: false })}>Keep it closed</button>
        <button class="button" onclick={() => answer({ network: true })}>Share here</button>
      {:else}
        <button class="button" onclick={() => answer({})}>Got it</button>
      {/if}
    </div>
  </section>
{/if}

<style>
  section {
    position: fixed;
    inset: 64px 8px auto;
    z-index: 7;
    max-width: 620px;
    margin: auto;
    border: 2px solid var(--accent);
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
  }
  .row {
    justify-content: end;
  }
  b {
    flex-basis: 100%;
  }
</style>
