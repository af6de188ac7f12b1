<script lang="ts">
  import { offers, useTable } from "../../table/connection.svelte";
  import DiceEntry from "../../table/prompts/DiceEntry.svelte";
  import FormButton from "../../table/prompts/FormButton.svelte";
  import type { Question } from "../../wire";
  import TalentList from "../turn/TalentList.svelte";

  /** This shows a question that holds up play outside a fight, such as a roll or a reaction to a trap. */
  let { question }: { question: Question } = $props();

  const table = useTable();
  // On a small screen, what led up to the question would push its answers out of view.
  function reveal(box: HTMLElement) {
    if (table.lines.at(-1) && question.id) requestAnimationFrame(() => box.scrollIntoView({ block: "nearest" }));
  }
</script>

<div class="stack" {@attach reveal}>
  {#if question.kind === "roll"}
    {#key question.id}<DiceEntry {question} />{/key}
  {:else}
    <h3>{question.title}</h3>
    {#each question.forms as form (form.type)}
      <div class="row"><FormButton {question} {form} primary={question.kind === "tell"} /></div>
    {/each}
    <TalentList of={offers([question], "main")} />
  {/if}
</div>
