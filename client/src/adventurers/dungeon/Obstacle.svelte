<script lang="ts">
  import { offers, type Offer } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { ObstacleView, Question } from "../../wire";

  /**
   * This shows an obstacle or a wonder. With a `question`, each approach lists who could try it, the likeliest first.
   */
  let { obstacle, question }: { obstacle: ObstacleView; question?: Question } = $props();

  const chance = ({ button }: Offer) => button.odds?.[0].percent ?? 0;
  const volunteers = (approach: number) =>
    offers(question ? [question] : [], "attempt", String(approach)).sort((a, b) => chance(b) - chance(a));
</script>

<h3><Icon name={obstacle.icon} /> {obstacle.name}</h3>
<p class="story">{obstacle.text}</p>
{#each obstacle.approaches as approach, index (index)}
  <div class="row approach">
    <b>{approach}</b>
    {#if question}<div class="row sideways grow"><AnswerButtons of={volunteers(index)} brief /></div>{/if}
  </div>
{/each}

<style>
  .approach {
    gap: 2px 6px;
    font-size: 0.9rem;
  }
  b:not(:only-child) {
    width: 11em;
    line-height: 1.05;
  }
  @media (max-width: 700px) {
    .approach > :is(b, .row) {
      width: 100%;
    }
  }
</style>
