<script lang="ts">
  import { tick } from "svelte";
  import { showNews } from "../../focus";
  import Face from "../../pictures/Face.svelte";
  import { personNamed } from "../../pictures/subjects.svelte";
  import { offers, useTable } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import PartyChoices from "../../table/prompts/PartyChoices.svelte";
  import type { MultiverseView, ContestView } from "../../wire";
  import { showTerm } from "../compendium";
  import { partyQuestion } from "./asked";
  import Pips from "./Pips.svelte";
  import Rolls from "./Rolls.svelte";

  let { view, contest }: { view: MultiverseView; contest: ContestView } = $props();

  const table = useTable();
  const asked = $derived([partyQuestion(table, "contest")].filter(Boolean));
  // Their answer is at the top, and the button that earned it may be a screen further down.
  const exchange = $derived(`${contest.points}/${contest.lapses}/${contest.said}`);
  let section = $state<HTMLElement>();
  $effect(() => {
    if (exchange) tick().then(() => showNews(section));
  });
</script>

<section bind:this={section} class="stack" aria-label="Social conflict">
  <h3><Face of={personNamed(contest.who.name).id} icon={contest.who.icon} width="1.5em" /> {contest.who.name}</h3>
  {#if contest.said}<blockquote class="story" aria-live="polite">“{contest.said}”</blockquote>{/if}
  {#if contest.demanding}
    <AnswerButtons of={offers(asked, "demand")} />
  {:else}
    <p class="story"><i>{contest.who.text}</i></p>
    <div>
      <Pips label="Won over" filled={contest.points} of={contest.resolve} good />
      <Pips label="Patience lost" filled={contest.lapses} of={contest.patience} />
    </div>
    <p><b>{contest.mind || "One appeal counts double with them, and one offends."}</b></p>
    <Rolls {view} of={offers(asked, "argue")} />
  {/if}
  <PartyChoices of={table.screen!.mooted.filter(({ group }) => group === "argue" || group === "demand")} />
  <div class="row">
    <AnswerButtons of={offers(asked, "concede")} brief />
    <button class="button" onclick={() => showTerm("social_conflict")}>How this works</button>
  </div>
</section>

<style>
  blockquote {
    margin: 0;
    padding-left: 10px;
    border-left: 3px solid var(--accent);
    font-size: 1.1rem;
  }
</style>
