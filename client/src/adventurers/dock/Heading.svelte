<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import type { MonsterView, Question, RollView } from "../../wire";
  import Term from "../Term.svelte";

  /** This is the bar's one line of question. Under it go the sum of a `roll`, or the `foe` that is aimed at. */
  type Props = { question?: Question; roll?: RollView; foe?: MonsterView; inspect: (id: string) => void };
  let { question, roll, foe, inspect }: Props = $props();

  const RULES: Record<string, string> = {
    explore: "push",
    next_area: "push",
    grey: "safety",
    rally: "resilience",
    camp: "supplies",
  };
</script>

<div class="heading">
  {#if roll}
    <h3>{roll.title}</h3>
    <p><Term rule="test">{roll.sum}, plus a die, {roll.goal}: <b>{roll.percent}%</b></Term></p>
  {:else if question}
    <h3>
      {#if question.kind in RULES}<Term rule={RULES[question.kind]}>{question.title}</Term>{:else}{question.title}{/if}
    </h3>
    {#if foe}
      <p>
        <button onclick={() => inspect(foe.id)}>
          <b class="bad"><Icon name="eye-target" size="1em" /> {foe.name}</b>
          · Defense {foe.defense}{question.role in foe.defended ? ` · you defend ${foe.defended[question.role]}%` : ""}
        </button>
      </p>
    {:else if question.kind === "orders"}
      <p>Tap a monster to give it an order.</p>
    {/if}
  {/if}
</div>

<style>
  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 14px;
  }
  h3 {
    font-size: 1.15em;
  }
  p {
    color: var(--faint);
    font-size: 0.88em;
    line-height: 1.1;
  }
  /* Small words keep a target that a finger can hit, without making the bar taller. */
  .heading :global(button) {
    min-height: 24px;
    margin-block: -3px;
  }
</style>
