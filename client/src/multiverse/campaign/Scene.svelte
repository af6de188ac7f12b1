<script lang="ts">
  import { tick } from "svelte";
  import { showNews } from "../../focus";
  import FaceButton from "../../pictures/FaceButton.svelte";
  import { SCENE } from "../../pictures/subjects.svelte";
  import CampaignAhead from "../../story/CampaignAhead.svelte";
  import { offers, useTable } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import Waiting from "../../table/prompts/Waiting.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { MultiverseView, AdventureView, Screen } from "../../wire";
  import Advance from "./Advance.svelte";
  import { interruptionOf, partyQuestion } from "./asked";
  import Choices from "./Choices.svelte";
  import Interruption from "./Interruption.svelte";
  import RecentEvents from "./RecentEvents.svelte";

  /** This shows a scene with no map, or the adventure's ending. */
  let { screen, view, journey }: { screen: Screen; view: MultiverseView; journey: AdventureView } = $props();

  const table = useTable();
  const ENDINGS = { victory: "laurels-trophy", defeat: "tombstone", retreat: "run" };
  const ending = $derived(journey.ending);
  const interruption = $derived(interruptionOf(screen));
  const shown = $derived(ending ? { ...ending, icon: ENDINGS[ending.outcome] } : journey.scene);
  // The hook is read out with the first scene.
  const opening = $derived(table.lines.filter(({ tone }) => tone === "heading").at(-2)?.speaker === journey.hook.name);
  let latest = $state<HTMLElement>();
  // On a small screen the description gives way to what has just happened, and the choices after it.
  const news = $derived(table.lines.findLast(({ story }) => story));
  $effect(() => {
    if (news && news.tone !== "heading") tick().then(() => showNews(latest));
  });
</script>

{#key shown.name}
  <section class="panel stack" aria-label="Your move">
    <header class={ending?.outcome}>
      {#if ending}
        <Icon name={shown.icon} size="clamp(44px, 9vw, 84px)" />
      {:else}
        <FaceButton
          subject={{ id: SCENE, name: shown.name }}
          icon={shown.icon}
          width="clamp(44px, 9vw, 84px)"
          size="full"
        />
      {/if}
      <h2>{shown.name}</h2>
    </header>
    {#if opening && !ending}<p class="story"><i>{journey.hook.text}</i></p>{/if}
    <p class="story text">{shown.text}</p>
    <div bind:this={latest} style:scroll-margin-top="8px"><RecentEvents contest={journey.contest} /></div>
    {#if ending && interruption}
      <Interruption question={interruption} />
    {:else if ending}
      <Advance />
      <CampaignAhead />
      <AnswerButtons of={offers([partyQuestion(table, "concluded")].filter(Boolean), "main")} />
      <Waiting {screen} />
    {:else}
      <Choices {screen} {view} {journey} />
    {/if}
  </section>
{/key}

<style>
  section {
    padding: clamp(10px, 2vw, 24px);
    overflow-y: auto;
  }
  section > :global(*) {
    flex-shrink: 0;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 14px;
    background: radial-gradient(closest-side, var(--glow), transparent);
    color: var(--accent);
    animation: arrive 0.7s;
  }
  .victory {
    color: var(--gold);
  }
  .defeat {
    color: var(--bad);
  }
  h2 {
    font-size: clamp(1.4rem, 3vw, 2.1rem);
  }
  .text {
    font-size: 1.1rem;
    line-height: 1.35;
  }
  @keyframes arrive {
    from {
      opacity: 0;
      transform: scale(0.9);
    }
  }
  header:has(:global(img)) {
    --picture-height: 28dvh;
    flex-direction: column;
    gap: 4px;
  }
</style>
