<script lang="ts">
  import Epilogue from "../moments/Epilogue.svelte";
  import CampaignAhead from "../story/CampaignAhead.svelte";
  import Page from "../story/Page.svelte";
  import SceneStage from "../story/SceneStage.svelte";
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
  <div class="outside">
    <SceneStage look={{ setting: "field", seed: view.look.seed }} label="Outside">
      {#snippet heading()}<h2>Daylight</h2>{/snippet}
      {#if view.quest?.ending}<Page><p class="story">{view.quest.ending}</p></Page>{/if}
      {@render chronicle()}
    </SceneStage>
  </div>
{/if}

{#if reading}
  <Dialog title="Chronicle" icon="open-book" wide close={() => (reading = false)}><Chronicle /></Dialog>
{/if}

<style>
  .outside {
    position: absolute;
    inset: 0;
    display: grid;
  }
</style>
