<script lang="ts">
  import { useTable } from "../../table/connection.svelte";
  import type { Question } from "../../wire";

  /** This takes the faces of real dice, one die at a time, so that any roll fits the question bar. */
  let { question, rows }: { question: Question; rows: number } = $props();

  const MOST_ACROSS = 10;
  const table = useTable();
  const faces = $state<number[]>([]);
  let index = $state(0);
  const die = $derived(question.dice[index]);
  const sides = $derived(die.most ?? 0);
  const several = $derived(question.dice.length > 1);

  function pick(face: number) {
    faces[index] = face;
    const next = question.dice.findIndex((_, other) => !faces[other]);
    if (next < 0) table.answer(question, { type: "rolled", faces });
    else index = next;
  }
</script>

<div class="dice">
  {#if several}
    <p class="row">
      {#each question.dice as { label }, other (other)}
        <button class="button" aria-pressed={other === index} onclick={() => (index = other)}>
          <span class="spoken">Die {other + 1},</span>
          {#if faces[other]}<b>{faces[other]}</b>{:else}{label}{/if}
        </button>
      {/each}
    </p>
  {/if}
  <div
    role="group"
    aria-label={several ? `${die.label}, die ${index + 1} of ${question.dice.length}` : die.label}
    style:--columns={rows > 1 && sides > MOST_ACROSS ? Math.min(MOST_ACROSS, sides / 2) : Math.min(sides, 20)}
  >
    {#each { length: sides }, n (n)}
      <button class="button" aria-pressed={faces[index] === n + 1} onclick={() => pick(n + 1)}>
        <b>{n + 1}</b>
      </button>
    {/each}
  </div>
</div>

<style>
  .dice {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 4px;
    min-width: 0;
  }
  [role="group"] {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(var(--columns), minmax(0, 5rem));
    gap: 3px;
  }
  p {
    gap: 3px;
  }
  .button {
    justify-content: center;
    gap: 0;
    min-height: 36px;
    padding: 0;
  }
  p .button {
    min-width: 32px;
    min-height: 26px;
    font-size: 0.85rem;
    line-height: 1;
  }
</style>
