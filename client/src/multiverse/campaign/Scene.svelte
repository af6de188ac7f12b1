<script lang="ts">
  import FaceButton from "../../pictures/FaceButton.svelte";
  import { SCENE } from "../../pictures/subjects.svelte";
  import Page from "../../story/Page.svelte";
  import SceneStage from "../../story/SceneStage.svelte";
  import { useTable } from "../../table/connection.svelte";
  import type { MultiverseView, AdventureView } from "../../wire";
  import Clocks from "./Clocks.svelte";
  import Company from "./Company.svelte";
  import Happenings from "./Happenings.svelte";

  /** This is the stage of a scene with no map. What can be done is in `Choices`. */
  let { view, journey }: { view: MultiverseView; journey: AdventureView } = $props();

  const table = useTable();
  const shown = $derived(journey.scene);
  const pictured = $derived(!!table.screen?.pictures?.[SCENE]);
  // The hook is read out with the first scene.
  const opening = $derived(table.lines.filter(({ tone }) => tone === "heading").at(-2)?.speaker === journey.hook.name);
  // Once somebody has answered, a small stage gives the room of the introductions to their words.
  const talking = $derived(table.lines.findLast(({ speaker, person }) => speaker && !person)?.tone === "story");
</script>

{#snippet picture()}
  <FaceButton subject={{ id: SCENE, name: shown.name }} icon={shown.icon} width="1.7rem" size="full" />
{/snippet}

{#key shown.name}
  <SceneStage look={view.look} label="The scene">
    {#snippet heading()}
      <div class="title">
        {#if !pictured}{@render picture()}{/if}
        <h2>{shown.name}</h2>
      </div>
      {#if opening && journey.hook.text !== shown.text}<p class={["story", "hook", { talking }]}>
          {journey.hook.text}
        </p>{/if}
      <div class="clocks"><Clocks {journey} /></div>
    {/snippet}
    {#snippet figures()}
      <div class="stack">
        {#if pictured}<div class="picture">{@render picture()}</div>{/if}
        <Company {journey} {talking} />
      </div>
    {/snippet}
    <Page>
      {#if shown.text}<p class="story">{shown.text}</p>{/if}
      <Happenings {journey} />
    </Page>
  </SceneStage>
{/key}

<style>
  .title {
    display: flex;
    align-items: center;
    gap: 10px;
  }
  .hook {
    max-width: 40rem;
    font-size: clamp(0.88rem, 0.6rem + 1.4cqmin, 1.2rem);
    font-style: italic;
    line-height: 1.15;
  }
  @container stage (max-height: 420px) {
    .talking {
      display: none;
    }
  }
  .clocks {
    --bad: #ffab98;
  }
  .stack {
    align-items: center;
    width: 100%;
  }
  .picture {
    --picture-height: 38cqh;
    display: flex;
    max-width: 100%;
    filter: drop-shadow(0 3px 8px #0008);
  }
</style>
