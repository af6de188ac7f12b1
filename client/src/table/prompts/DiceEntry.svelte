<script lang="ts">
  import Die from "../../ui/Die.svelte";
  import type { Question } from "../../wire";
  import { useTable } from "../connection.svelte";

  let { question }: { question: Question } = $props();

  const table = useTable();
  const faces = $state<number[]>([]);

  function pick(index: number, face: number) {
    faces[index] = face;
    if (question.dice.every((_, die) => faces[die])) table.answer(question, { type: "rolled", faces });
  }
</script>

<div class="row">
  <h3 class="grow">{question.title}</h3>
  <button class="button" onclick={() => table.pass(question.role)}>Roll for me</button>
</div>
{#each question.dice as die, index (index)}
  <div class="row" role="group" aria-label={die.label}>
    {#each { length: die.most ?? 0 }, n (n)}
      <button class="button" aria-pressed={faces[index] === n + 1} onclick={() => pick(index, n + 1)}>
        {#if /^d\d/.test(die.label)}<b>{n + 1}</b>{:else}<Die
            face={n + 1}
            color={index ? "black" : "white"}
            size={38}
          />{/if}
      </button>
    {/each}
  </div>
{/each}

<style>
  [role="group"] .button {
    justify-content: center;
    min-width: 40px;
    padding: 5px;
  }
</style>
