<script lang="ts">
  import Epilogue from "../moments/Epilogue.svelte";
  import CampaignAhead from "../story/CampaignAhead.svelte";
  import Chronicle from "../table/log/Chronicle.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { AdventurersView } from "../wire";

  let { view }: { view: AdventurersView } = $props();

  const TITLES = { victory: "Victory", defeat: "Defeat", retreat: "The quest is abandoned" };
  let reading = $state(false);
</script>

{#snippet chronicle()}
  <p><button class="button" onclick={() => (reading = true)}><Icon name="open-book" /> Read the chronicle</button></p>
{/snippet}

{#if view.outcome}
  <Epilogue outcome={view.outcome} title={TITLES[view.outcome]} text={view.quest?.ending ?? ""}>
    <CampaignAhead />
    {@render chronicle()}
  </Epilogue>
{:else}
  <section class="stack">
    <span><Icon name="sun" size="72px" /></span>
    <h2>Daylight</h2>
    <p class="story">{view.quest?.ending}</p>
    {@render chronicle()}
  </section>
{/if}

{#if reading}
  <Dialog title="Chronicle" icon="open-book" wide close={() => (reading = false)}><Chronicle /></Dialog>
{/if}

<style>
  section {
    position: absolute;
    inset: 0;
    justify-content: safe center;
    padding: 12px 10%;
    overflow-y: auto;
    background: radial-gradient(var(--glow), transparent 70%);
    text-align: center;
  }
  span,
  h2 {
    color: var(--accent);
    font-size: 2.2rem;
  }
  .story {
    font-size: 1.2rem;
  }
</style>
