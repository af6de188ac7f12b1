<script lang="ts">
  import FaceButton from "../pictures/FaceButton.svelte";
  import { keepsBook, personNamed, SCENE } from "../pictures/subjects.svelte";
  import { offers, useTable } from "../table/connection.svelte";
  import AnswerButtons from "../table/prompts/AnswerButtons.svelte";
  import type { AdventurersView } from "../wire";

  /** This lets the party talk to the people whom the gamemaster has put on the stage, and trade there. */
  const table = useTable();
  const asked = $derived(table.questions("talk").slice(0, 1));
  const traders = $derived(table.questions("trade"));
  const view = $derived(table.screen!.view as AdventurersView);
  const isDrawn = (id: string) => !!table.screen!.pictures?.[id] || keepsBook(table.screen!);
  const faces = $derived((view.people ?? []).map(personNamed).filter(({ id }) => isDrawn(id)));
</script>

{#if asked.length || traders.length || view.town}
  <section class="stack" aria-label="People here">
    <h3>{view.town || asked[0]?.title || "The market"}</h3>
    {#if view.town_text}<p class="story">{view.town_text}</p>{/if}
    {#if view.town && isDrawn(SCENE)}
      <div class="row town">
        <FaceButton subject={{ id: SCENE, name: view.town }} icon="village" width="40px" size="full" />
      </div>
    {/if}
    {#if faces.length}
      <div class="row">
        {#each faces as subject (subject.id)}
          <span class="row"><FaceButton {subject} icon="person" width="40px" /> {subject.name}</span>
        {/each}
      </div>
    {/if}
    <div class="cards"><AnswerButtons of={offers(asked, "talk")} /></div>
    {#each traders as question (question.role)}
      <details>
        <summary>{question.title}</summary>
        <div class="cards"><AnswerButtons of={offers([question], "trade")} /></div>
      </details>
    {/each}
  </section>
{/if}

<style>
  .town {
    --picture-height: 24dvh;
  }
</style>
