<script lang="ts">
  import { offers } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import type { MonsterView, Question } from "../../wire";
  import { reworded } from "../dock/answers";

  /** This offers the plan that answers a heavy blow. It stops being the `likely` step once a target is picked. */
  let { question, monsters, likely }: { question: Question; monsters: MonsterView[]; likely: boolean } = $props();

  const blow = $derived(monsters.find(({ intention }) => intention?.heavy_blow)?.intention);
  const answers = $derived(
    offers([question], "answer").map((offer) => (likely ? offer : reworded(offer, { suggested: false }))),
  );
</script>

{#if blow && answers.length}
  <div class="warning" data-kept>
    <b class="bad">Heavy blow at {blow.target === question.role ? "you" : "a friend"}!</b>
    <AnswerButtons of={answers} brief />
  </div>
{/if}

<style>
  .warning {
    display: flex;
    align-items: center;
    gap: 6px;
    padding-left: 6px;
    border-left: 4px solid var(--bad);
    line-height: 1;
  }
</style>
