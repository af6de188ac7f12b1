<script lang="ts">
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { AdventureView } from "../../wire";

  /** This opens the Delve Master's notes on an adventure. */
  let { journey }: { journey: AdventureView } = $props();

  let reading = $state(false);
</script>

<button class="button primary" onclick={() => (reading = true)}><Icon name="secret-book" /> <b>Notes</b></button>

{#if reading}
  <Dialog title="Notes" icon="secret-book" wide close={() => (reading = false)}>
    {#each journey.notes as { title, icon, lines }, index (index)}
      <h3><Icon name={icon} /> {title}</h3>
      <ul>
        {#each lines as line, index (index)}<li>{line}</li>{/each}
      </ul>
    {:else}
      <p>
        This story has no notes. Narrate, stage a scene or start a fight, and the table keeps the time and the rules.
      </p>
    {/each}
  </Dialog>
{/if}

<style>
  ul {
    display: grid;
    gap: 4px;
    padding-left: 18px;
    list-style: disc;
  }
</style>
