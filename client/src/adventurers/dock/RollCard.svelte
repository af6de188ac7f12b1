<script lang="ts">
  import { offers, useTable } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import { unsent } from "../../table/prompts/unsent.svelte";
  import Die from "../../ui/Die.svelte";
  import type { RollView } from "../../wire";
  import Term from "../Term.svelte";

  /** This shows a roll. For its roller the better die is picked, and one tap keeps it and says what comes of it. */
  let { roll }: { roll: RollView } = $props();

  const table = useTable();
  const questions = $derived(table.questions("keep", "assist").filter((question) => question.subject === roll.id));
  const asked = $derived(questions.filter(({ kind, blocking }) => kind === "keep" && blocking));
  const mine = $derived(table.screen?.chairs.some(({ id, person }) => id === roll.who && person === table.screen?.me));

  // A choice of die is forgotten when a friend lends more, or Magic changes what they mean.
  const throwKey = $derived(`${roll.dice.length}/${roll.sum}`);
  let picked = $state<{ die: string; of: string }>();
  const chosen = $derived(picked?.of === throwKey ? picked.die : roll.better);
  const answers = $derived(["die", "detail", "sell", "later"].flatMap((group) => offers(asked, group, chosen)));
  const theirs = $derived(offers(asked, "die", chosen));
  const likely = $derived(theirs.length ? theirs : answers.filter(({ button }) => button.suggested));
  const others = $derived(answers.filter(({ button }) => !likely.some((offer) => offer.button === button)));
  const telling = $derived(others.filter(({ button }) => button.group === "detail"));
  const passing = $derived(others.filter(({ button }) => button.group !== "detail"));
  const words = $derived(unsent.detail.trim());
  const done = () => (unsent.detail = "");
</script>

<section class="stack" aria-label="The roll">
  <header>
    <h3>{roll.title}</h3>
    <p class="faint"><Term rule="test">{roll.sum}, plus a die, {roll.goal}: <b>{roll.percent}%</b></Term></p>
  </header>
  <div class="dice">
    {#each roll.dice as die (die.key)}
      <button
        class={["button die", { chosen: die.key === chosen }]}
        disabled={!asked.length}
        aria-pressed={asked.length ? die.key === chosen : undefined}
        onclick={() => (picked = { die: die.key, of: throwKey })}
      >
        <Die face={die.face} color={die.color} size={38} />
        <span class="grow">
          <b class={die.success ? "good" : "bad"}>{mine ? die.meaning : die.to_others}</b>
          {#if die.lender}<small>From {die.lender}</small>{/if}
        </span>
      </button>
    {/each}
  </div>
  <div class="cards"><AnswerButtons of={[...offers(questions, "boost"), ...offers(questions, "main")]} /></div>
  <div class="row sideways"><AnswerButtons of={offers(questions, "sweep")} brief /></div>
  {#if asked.length}
    {const narrates = $derived(likely[0]?.button.group === "detail")}
    <div class="row answers" role="group" aria-label="What comes of it">
      <b class="lead"><Term rule="narration">And so:</Term></b>
      <AnswerButtons of={likely} text={narrates ? words : ""} done={narrates ? done : undefined} />
      {#if theirs.length}<span class="lead"><Term rule="hand_over">Or take it over:</Term></span>{/if}
      <AnswerButtons of={telling} brief text={words} {done} />
      <AnswerButtons of={passing} brief />
    </div>
    <input aria-label="Your detail" placeholder="Your words, if you like" maxlength="400" bind:value={unsent.detail} />
  {/if}
</section>

<style>
  section {
    gap: 6px;
  }
  .dice {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
    font-size: 0.92em;
  }
  .die {
    gap: 10px;
    padding: 4px 8px;
    line-height: 1.1;
  }
  .die:disabled {
    cursor: default;
  }
  .die:not(.chosen) {
    border-style: dashed;
    background: none;
  }
  .die.chosen {
    border-color: var(--accent);
    background: var(--raised);
    box-shadow: 0 0 0 2px var(--accent);
    color: inherit;
    /* The ring is drawn outside, where the keyboard's own would hide. */
    outline-offset: 4px;
  }
  small {
    display: block;
    color: var(--faint);
  }
  .answers {
    gap: 5px;
  }
  .lead {
    white-space: nowrap;
  }
  input {
    min-height: 34px;
    padding: 2px 8px;
    font-size: 16px;
  }
  :is(.cards, .row):not(:has(*)) {
    display: none;
  }
  @media (max-width: 700px) {
    section {
      gap: 5px;
      font-size: 0.9rem;
    }
    .die {
      gap: 7px;
      padding: 3px 6px;
    }
    .answers :global(.button) {
      padding-inline: 8px;
    }
    .answers :global(.button:not(.primary) svg) {
      display: none;
    }
  }
</style>
