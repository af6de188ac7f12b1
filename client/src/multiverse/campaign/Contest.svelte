<script lang="ts">
  import Face from "../../pictures/Face.svelte";
  import { personNamed } from "../../pictures/subjects.svelte";
  import Medallion from "../../story/Medallion.svelte";
  import Page from "../../story/Page.svelte";
  import SceneStage from "../../story/SceneStage.svelte";
  import { useTable } from "../../table/connection.svelte";
  import PartyChoices from "../../table/prompts/PartyChoices.svelte";
  import type { MultiverseView, ContestView } from "../../wire";
  import { moodOf } from "./conversation";
  import Pips from "./Pips.svelte";
  import RecentEvents from "./RecentEvents.svelte";

  /** This is the stage of a contest: the other side's face, words and mood. What we might say is in `Replies`. */
  let { view, contest }: { view: MultiverseView; contest: ContestView } = $props();

  const table = useTable();
  const { name, icon, text: stakes } = $derived(contest.who);
  const mood = $derived(moodOf(contest));
  // The news of a reading says their mind, and is then left to say it alone.
  const justRead = $derived(table.lines.findLast(({ tone }) => tone !== "aside")?.text.endsWith(contest.mind));
</script>

<SceneStage look={view.look} label="Social conflict">
  {#snippet heading()}
    <h2>{name}</h2>
    {#if !contest.demanding}<p class="story stakes">{stakes}</p>{/if}
  {/snippet}
  {#snippet figures()}
    <div class="speaker" style:--ring="var(--{mood.tone})">
      <Medallion><Face of={personNamed(name).id} {icon} width="calc(var(--face) * 0.74)" /></Medallion>
      <div class="bubble">
        <blockquote class="story" aria-live="polite">{contest.said && `“${contest.said}”`}</blockquote>
        <b class="mood">{mood.words}</b>
        {#if !contest.demanding}
          <div class="row">
            <Pips label="Won over" filled={contest.points} of={contest.resolve} good />
            <Pips label="Patience left" filled={contest.patience - contest.lapses} of={contest.patience} />
          </div>
        {/if}
      </div>
    </div>
  {/snippet}
  <Page>
    {#if contest.mind && !contest.demanding && !justRead}<p><b>{contest.mind}</b></p>{/if}
    <RecentEvents except={[stakes, contest.said, justRead ? "" : contest.mind]} />
    <PartyChoices of={table.screen!.mooted.filter(({ group }) => group === "argue" || group === "demand")} />
  </Page>
</SceneStage>

<style>
  .stakes {
    max-width: 40rem;
    font-size: clamp(0.88rem, 0.6rem + 1.4cqmin, 1.2rem);
    font-style: italic;
    line-height: 1.15;
  }
  .speaker {
    --face: clamp(56px, min(34cqh, 22cqw), 190px);
    display: flex;
    align-items: center;
    align-self: center;
    gap: 16px;
    width: min(100%, 42rem);
    padding: 4px 0 4px 4px;
  }
  .bubble {
    position: relative;
    display: grid;
    flex: 1;
    gap: 2px;
    padding: 0.45em 0.7em;
    border-radius: 14px;
    background: var(--raised);
    filter: drop-shadow(0 3px 7px #0008);
    font-size: clamp(0.85rem, 0.55rem + 1.4cqmin, 1.15rem);
  }
  .bubble::before {
    position: absolute;
    top: calc(50% - 9px);
    right: calc(100% - 1px);
    width: 11px;
    height: 18px;
    background: inherit;
    clip-path: polygon(100% 0, 0 50%, 100% 100%);
    content: "";
  }
  blockquote {
    margin: 0;
    font-size: 1.28em;
    line-height: 1.15;
  }
  .mood {
    color: var(--ring);
  }
  .row {
    gap: 0 14px;
    color: var(--faint);
    font-size: 0.92em;
  }
</style>
