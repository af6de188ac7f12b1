<script lang="ts">
  import CampaignAhead from "../story/CampaignAhead.svelte";
  import Chronicle from "../table/log/Chronicle.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { AdventurersView } from "../wire";

  let { view }: { view: AdventurersView } = $props();

  const ENDINGS = {
    victory: ["Victory", "laurels-trophy"],
    defeat: ["Defeat", "tombstone"],
    retreat: ["The quest is abandoned", "flying-flag"],
    outside: ["Daylight", "sun"],
  };
  const [title, icon] = $derived(ENDINGS[view.outcome ?? "outside"]);
  let reading = $state(false);
</script>

<section class="stack">
  <span><Icon name={icon} size="72px" /></span>
  <h2>{title}</h2>
  <p class="story">{view.quest?.ending}</p>
  {#if view.outcome}<CampaignAhead />{/if}
  <p><button class="button" onclick={() => (reading = true)}><Icon name="open-book" /> Read the chronicle</button></p>
</section>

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
