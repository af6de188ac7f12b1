<script lang="ts">
  import AnswerBar from "../../story/AnswerBar.svelte";
  import { likelyFirst } from "../../story/fitting";
  import { offers, useTable, type Offer } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import MoreSheet from "../../table/prompts/MoreSheet.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { MultiverseView, ContestView, Screen } from "../../wire";
  import { showTerm } from "../compendium";
  import Watching from "../turn/Watching.svelte";
  import { bestOfEach, chance, interruptionOf, partyQuestion, suggesting } from "./asked";
  import { lineFor } from "./conversation";
  import HeroPicker from "./HeroPicker.svelte";
  import Interruption from "./Interruption.svelte";

  /** This is the question bar of a contest: what the party might say, and then the prices that it might pay. */
  let { screen, view, contest }: { screen: Screen; view: MultiverseView; contest: ContestView } = $props();

  const table = useTable();
  const interruption = $derived(interruptionOf(screen));
  const asked = $derived(interruption ? [] : [partyQuestion(table, "contest")].filter(Boolean));
  let who = $state<string>();
  const answers = $derived(
    likelyFirst(
      contest.demanding
        ? [...offers(asked, "demand"), ...offers(asked, "concede")]
        : bestOfEach(offers(asked, "argue"), who),
    ),
  );
</script>

{#snippet reply(offer: Offer, brief: boolean)}
  {const { button, question } = $derived(offer)}
  {const speaker = $derived(view.actors.find(({ id }) => id === button.answer.actor))}
  {const line = $derived(!brief && lineFor(button.answer.lever ?? button.answer.tack, contest))}
  <button
    class={["button", { primary: button.suggested, sending: table.sending === question.id }]}
    aria-disabled={!!button.barred}
    title={button.barred || button.note}
    onclick={() => table.press(offer)}
  >
    <span class="grow">
      {#if line}<b class="story">“{line}”</b>{/if}
      <small>
        <span class="grow">{button.label}</span>
        <Icon name={speaker?.icon} /><span class="spoken">{speaker?.name}, success</span>
        {chance(offer)}%
      </small>
    </span>
  </button>
{/snippet}

<AnswerBar title={asked[0]?.title} {answers} least={answers.length} answer={contest.demanding ? undefined : reply}>
  {#if interruption}<Interruption question={interruption} />{/if}
  <Watching {screen} />
  {#snippet chores(left)}
    <HeroPicker {view} rolls={offers(asked, "argue")} label="Who speaks" bind:who />
    {#if answers.length && (left.length || !contest.demanding)}
      <MoreSheet
        label={contest.demanding ? "More" : "The odds"}
        icon={contest.demanding ? undefined : "dice-twenty-faces-twenty"}
      >
        {#if !contest.demanding}
          <p>Win them over before their patience runs out. One appeal counts double with them, and one offends.</p>
        {/if}
        <AnswerButtons of={answers.map((offer) => suggesting(offer, false))} />
        <button class="button" onclick={() => showTerm("social_conflict")}>How this works</button>
      </MoreSheet>
    {/if}
    {#if !contest.demanding}<AnswerButtons of={offers(asked, "concede")} brief />{/if}
  {/snippet}
</AnswerBar>

<style>
  b {
    display: block;
    line-height: 1.1;
  }
  small {
    display: flex;
    align-items: center;
    gap: 3px;
    font-size: 0.84em;
    line-height: 1.15;
  }
  small:only-child {
    font-size: 0.92em;
  }
  .sending {
    opacity: 0.6;
  }
</style>
