<script lang="ts">
  import { offers, useTable } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import Die from "../../ui/Die.svelte";
  import type { Question, RollView } from "../../wire";
  import { likelyFirst, waysToKeep } from "./answers";
  import Keeping from "./Keeping.svelte";

  /** This shows a roll. For its roller, who is `asked`, one tap keeps the `chosen` die and says what comes of it. */
  type Props = { roll: RollView; asked?: Question; chosen?: string; choose: (die: string) => void };
  let { roll, asked, chosen, choose }: Props = $props();

  const [FEW, LONGEST_NOTE] = [3, 56];
  const table = useTable();
  const questions = $derived(
    table.questions("keep", "assist", "assist_now").filter((question) => question.subject === roll.id),
  );
  const mine = $derived(table.screen?.chairs.some(({ id, person }) => id === roll.who && person === table.screen?.me));
  const specials = $derived([...offers(questions, "boost"), ...offers(questions, "main")]);
  // One Special alone has room to say what it does.
  const explained = $derived(specials.length === 1 && (specials[0].button.note?.length ?? 0) <= LONGEST_NOTE);
  const ways = $derived(asked ? waysToKeep(asked, chosen) : []);
  const [theirs, details, sale] = $derived(
    ["die", "detail", "sell"].map((group) => ways.filter(({ button }) => button.group === group)),
  );
  const waiting = $derived(ways.filter(({ button }) => button.group === "later" && button.suggested));
  // A narration that would be the gamemaster's is seldom bought, so one consequence stands for the rest.
  const best = $derived(likelyFirst([...theirs, ...waiting, ...details.slice(0, theirs.length ? 1 : FEW), ...sale]));
</script>

<section class="lines" aria-label="The roll">
  <div class={["dice", { lent: roll.dice.length > 2 }]}>
    {#each roll.dice as die (die.key)}
      <button
        class={["button die", { chosen: die.key === chosen }]}
        disabled={!asked}
        aria-pressed={asked ? die.key === chosen : undefined}
        onclick={() => choose(die.key)}
      >
        <Die face={die.face} color={die.color} size={32} />
        <span class="meaning">
          <b class={die.success ? "good" : "bad"}>{mine ? die.meaning : die.to_others}</b>
          {#if die.lender}<small class="faint">From {die.lender}</small>{/if}
        </span>
      </button>
    {/each}
  </div>
  <div class="chips" data-spare="0">
    {#if specials.length}<span class="chips grow specials" data-kept>
        <AnswerButtons of={specials} brief={!explained} />
      </span>{/if}
    <AnswerButtons of={offers(questions, "sweep").slice(0, FEW)} brief />
  </div>
  {#if asked}
    <div class="chips answers" role="group" aria-label="What comes of it" data-spare="1" data-keep-first>
      <Keeping of={best} brief />
    </div>
  {/if}
</section>

<style>
  .dice {
    display: flex;
    gap: 6px;
    font-size: 0.92em;
  }
  .dice > .die {
    position: relative;
    flex: 1 1 0;
    gap: 7px;
    min-width: 0;
    min-height: 38px;
    padding: 2px 6px;
    line-height: 1.05;
  }
  small {
    display: block;
  }
  .die:disabled {
    cursor: default;
  }
  .die:not(.chosen) {
    border-style: dashed;
    background: none;
  }
  .die.chosen {
    border-style: solid;
    border-color: var(--accent);
    background: var(--raised);
    box-shadow: inset 0 0 0 1px var(--accent);
    color: inherit;
  }
  :is(.answers, .specials) > :global(.button) {
    flex: 1 1 auto;
  }
  /* With a friend's dice on the table too, there is room for the words of the chosen one alone. */
  @container (max-width: 900px) {
    .lent {
      flex-wrap: wrap;
      gap: 3px;
    }
    .lent > .chosen {
      flex-basis: 9em;
    }
    .lent > .die:not(.chosen) {
      flex: none;
      padding: 1px;
    }
    .lent > :not(.chosen) .meaning {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
  @container (min-width: 900px) {
    section.lines[aria-label] {
      display: grid;
      grid-template-columns: 1fr auto;
    }
    .answers {
      grid-column: 1 / -1;
    }
  }
</style>
