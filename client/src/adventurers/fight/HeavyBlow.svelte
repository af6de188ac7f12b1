<script lang="ts">
  import { offers } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import type { MonsterView, Question } from "../../wire";

  /** This warns of the heavy blow that is coming, and offers the plan that answers it. */
  type Props = { question: Question; monsters: MonsterView[]; inspect: (id: string) => void };
  let { question, monsters, inspect }: Props = $props();
</script>

{#each monsters as { id, name, intention } (id)}
  {#if intention?.heavy_blow}
    <div class="warning">
      <button class="grow" onclick={() => inspect(id)}>
        <b class="bad">{intention.heavy_blow}!</b>
        {name} winds up a heavy blow at {intention.target === question.role ? "you" : intention.label}.
      </button>
      <AnswerButtons of={offers([question], "answer")} brief />
    </div>
  {/if}
{/each}

<style>
  .warning {
    display: flex;
    align-items: center;
    gap: 6px;
    padding-left: 6px;
    border-left: 4px solid var(--bad);
    font-size: 0.9rem;
    line-height: 1.1;
  }
  .warning > :global(.button) {
    flex: none;
  }
  .grow {
    flex: 0 1 auto;
    text-align: left;
  }
</style>
