<script lang="ts">
  import Simulate from "../simulator/Simulate.svelte";
  import { offers, useTable } from "../table/connection.svelte";
  import AnswerButtons from "../table/prompts/AnswerButtons.svelte";
  import FormButton from "../table/prompts/FormButton.svelte";
  import Duties from "../table/seats/Duties.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { Question, Screen, AdventurersView } from "../wire";
  import SketchButton from "./sketch/SketchButton.svelte";

  let { screen, view }: { screen: Screen; view: AdventurersView } = $props();

  const table = useTable();
  const rulings = $derived(table.questions("rulings"));
  const hazards = $derived(table.questions("hazards", "detail"));
</script>

{#snippet tools(title: string, questions: Question[])}
  {#if questions.length}
    <h4 class="faint">{title}</h4>
    <div class="tools">
      {#each questions as question (question.kind)}
        {#each question.forms as form (form.type)}<FormButton {question} {form} />{/each}
      {/each}
      <AnswerButtons of={offers(questions, "tool")} brief />
    </div>
  {/if}
{/snippet}

<section class="panel stack" aria-label="Gamemaster's screen">
  <h3><Icon name="gavel" /> Behind the screen</h3>
  {#if view.sketch?.notes_here}<p class="story notes"><b>Your notes:</b> {view.sketch.notes_here}</p>{/if}
  <SketchButton {view} />
  <AnswerButtons of={offers(table.questions("dungeon_sketch"), "tool")} brief />
  {@render tools("Rulings", rulings)}
  {@render tools("Hazards", hazards)}
  {#if view.fight}<p class="faint">Tap a monster to reveal it or make it run off.</p>{/if}
  {#if view.secrets.length}
    <details>
      <summary>Secrets</summary>
      <div class="stack">
        {#each view.secrets as secret, index (index)}<p>{secret}</p>{/each}
      </div>
    </details>
  {/if}
  <Simulate />
  <Duties {screen} referee="gamemaster" />
</section>

<style>
  section {
    gap: 4px;
    font-size: 0.9rem;
  }
  .notes {
    white-space: pre-line;
  }
  h4 {
    margin: 2px 0 0;
  }
  .tools {
    display: grid;
    grid-auto-flow: dense;
    grid-template-columns: 1fr 1fr;
    gap: 3px;
    font-size: 0.85rem;
  }
  .tools > :global(.button) {
    gap: 4px;
    min-height: 34px;
    padding: 2px 5px;
    line-height: 1;
  }
  .tools > :global(.button:has(.cost)) {
    grid-column: span 2;
  }
</style>
