<script lang="ts">
  import { offers, useTable } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import Die from "../../ui/Die.svelte";
  import type { RollView } from "../../wire";
  import Term from "../Term.svelte";

  let { roll }: { roll: RollView } = $props();

  const table = useTable();
  const questions = $derived(table.questions("keep", "assist").filter((question) => question.subject === roll.id));
  const mine = $derived(table.screen?.chairs.some(({ id, person }) => id === roll.who && person === table.screen?.me));
</script>

<section class="stack" aria-label="The roll">
  <header>
    <h3>{roll.title}</h3>
    <p class="faint"><Term rule="test">{roll.sum}, plus a die, {roll.goal}: <b>{roll.percent}%</b></Term></p>
  </header>
  <div class="dice">
    {#each roll.dice as die (die.key)}
      {const keep = $derived(offers(questions, "die", die.key)[0])}
      <div class="stack">
        <button
          class={["button die", { suggested: keep?.button.suggested }]}
          disabled={!keep}
          onclick={() => table.press(keep)}
        >
          <Die face={die.face} color={die.color} />
          <span class="grow">
            <b class={die.success ? "good" : "bad"}>{mine ? die.meaning : die.to_others}</b>
            {#if keep}
              <small>
                Keep {die.lender ? `${die.lender}'s` : "this"} die{keep.button.cost ? ` · ${keep.button.cost}` : ""}
                {#if keep.button.suggested}(suggested){/if}
              </small>
            {:else if die.lender}
              <small>From {die.lender}</small>
            {/if}
          </span>
        </button>
        <AnswerButtons of={offers(questions, "buy", die.key)} brief />
      </div>
    {/each}
  </div>
  <div class="cards"><AnswerButtons of={[...offers(questions, "boost"), ...offers(questions, "main")]} /></div>
  <div class="row sideways"><AnswerButtons of={offers(questions, "sweep")} brief /></div>
</section>

<style>
  .dice {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }
  .dice .stack {
    gap: 4px;
    font-size: 0.92em;
  }
  .die {
    gap: 10px;
    min-height: 72px;
    padding: 8px;
    line-height: 1.1;
  }
  .die:disabled {
    cursor: default;
  }
  .suggested {
    border-color: var(--accent);
    box-shadow: 0 0 0 2px var(--accent);
    /* The ring is drawn outside, where the keyboard's own would hide. */
    outline-offset: 4px;
  }
  small {
    display: block;
    color: var(--faint);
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
      min-height: 62px;
      padding: 4px 6px;
    }
    .die :global(svg) {
      width: 38px;
    }
    .stack > :global(.button:not(.die)) {
      gap: 4px;
      padding-inline: 6px;
    }
  }
</style>
