<script lang="ts">
  import PartyChoices from "../table/prompts/PartyChoices.svelte";
  import type { Screen } from "../wire";
  import Page from "./Page.svelte";
  import type { Reading } from "./reading.svelte";
  import SceneStage from "./SceneStage.svelte";
  import Telling from "./Telling.svelte";

  /** This shows a page of the automatic referee's story. Its choices are in `StoryChoices`. */
  let { screen, story }: { screen: Screen; story: Reading } = $props();

  // With no choice to make, the heading that the page opens with is its title.
  const opening = $derived(!story.scene.length && story.before[0]?.tone === "heading" ? story.before[0] : undefined);
  const title = $derived(story.scene.length ? story.question?.title : opening?.speaker);
  const before = $derived(opening ? [{ text: opening.text }, ...story.before.slice(1)] : story.before);
</script>

{#snippet heading()}<h2>{title}</h2>{/snippet}

<SceneStage look={screen.view.look} label="The story" heading={title ? heading : undefined}>
  {#key (before[0] ?? story.scene[0])?.text}
    <Page>
      <Telling lines={before} />
      {#if story.scene.length}
        {#if before.length}<hr />{/if}
        <Telling lines={story.scene} />
        <PartyChoices of={screen.mooted} />
      {/if}
    </Page>
  {/key}
</SceneStage>

<style>
  hr {
    width: 100%;
    margin: 0.2em 0;
    border: 0;
    border-top: 3px double var(--rule);
  }
</style>
