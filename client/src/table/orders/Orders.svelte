<script lang="ts">
  import { offers, useTable } from "../connection.svelte";
  import AnswerButtons from "../prompts/AnswerButtons.svelte";
  import FormButton from "../prompts/FormButton.svelte";
  import { orders } from "./orders.svelte";

  /** These are all of a player's orders by post: those for the next turn, and then the standing ones. */
  const table = useTable();
  const next = $derived(table.questions("next_turn"));
</script>

{#each table.questions("failed_orders") as question (question.role + question.subject)}
  <div class="row">
    <p class="grow bad">{question.title}</p>
    <AnswerButtons of={offers([question], "main")} />
  </div>
{/each}
{#each table.questions("change_plan") as question (question.role)}
  <div class="row">
    <h3 class="grow">{question.title}</h3>
    <AnswerButtons of={offers([question], "main")} done={() => (orders.open = false)} />
  </div>
{/each}
{#each next as question (question.role + question.subject)}
  <h3 aria-live="polite">{question.title}</h3>
  <div class="next">
    {#each question.forms as form (form.type)}
      <FormButton {question} {form} preset={question.subject ? { actor: question.subject } : {}} />
    {/each}
    <AnswerButtons of={offers([question], "main")} brief />
  </div>
{:else}
  <p class="faint">In a fight, you can leave orders here for your next turn, once you have taken this one.</p>
{/each}
{#each table.questions("standing_orders") as question (question.role)}
  <h3>{question.title}</h3>
  {#each new Set(question.buttons.map(({ subject }) => subject)) as topic (topic)}
    <div class="topic" role="group" aria-label={topic}>
      <span>{topic}</span>
      <div><AnswerButtons of={offers([question], "standing", topic)} /></div>
    </div>
  {/each}
{/each}

<style>
  h3 {
    color: var(--accent);
  }
  .next {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(6.8rem, 1fr));
    gap: 6px;
  }
  .topic > div {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 4px;
    margin-top: 2px;
  }
  .topic :global(.button) {
    min-width: 0;
    padding: 2px 4px;
    font-size: 0.9em;
  }
  .topic :global(.name) {
    justify-content: center;
    text-align: center;
  }
</style>
