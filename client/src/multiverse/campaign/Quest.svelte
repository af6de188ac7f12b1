<script lang="ts">
  import FaceButton from "../../pictures/FaceButton.svelte";
  import { SCENE } from "../../pictures/subjects.svelte";
  import { offers, useTable } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import { isReferee } from "../../table/seats/seats";
  import Icon from "../../ui/Icon.svelte";
  import type { MultiverseView } from "../../wire";
  import { showTerm } from "../compendium";
  import Pips from "./Pips.svelte";

  /** This shows why the party is here, what it has learned, and how far it has come. */
  let { view }: { view: MultiverseView } = $props();

  const table = useTable();
  const returns = $derived(
    offers(table.questions("camp").slice(-1), "bench").filter(({ button }) => !button.answer.out),
  );
  const journey = $derived(view.journey);
</script>

<section class="panel stack" aria-label="The adventure">
  {#if journey}
    <!-- A map takes the place of the scene, so its picture is here. -->
    {#if (view.map || journey.region) && (table.screen?.pictures?.[SCENE] || isReferee(table.screen!))}
      <p class="row scene">
        <FaceButton
          subject={{ id: SCENE, name: journey.scene.name }}
          icon={journey.scene.icon}
          width="24px"
          size="small"
        />
        {journey.scene.name}
      </p>
    {/if}
    <details>
      <summary><Icon name={journey.hook.icon} /> <b>{journey.hook.name}</b></summary>
      <p class="story">{journey.hook.text}</p>
    </details>
    {#each journey.clocks as { name, ticks, segments, secret } (name)}
      <Pips label={name + (secret ? " (secret)" : "")} filled={ticks} of={segments} />
    {/each}
    {#if journey.clues.length}
      <details>
        <summary>What you have heard ({journey.clues.length})</summary>
        <ul class="stack story">
          {#each journey.clues as clue, index (index)}<li>{clue}</li>{/each}
        </ul>
      </details>
    {/if}
  {/if}
  <button class="faint" onclick={() => showTerm("experience")}>
    Level {view.level} · {view.experience.now}{view.experience.full ? ` of ${view.experience.full}` : ""} experience
  </button>
  {#each view.bench as { name, icon } (name)}<p class="faint"><Icon name={icon} /> {name} is sitting out.</p>{/each}
  <AnswerButtons of={returns} />
</section>

<style>
  summary,
  button {
    min-height: 28px;
  }
  section {
    gap: 2px;
    padding: 6px 10px;
    font-size: 0.92rem;
  }
  summary {
    padding: 2px 0;
  }
  b {
    color: var(--ink);
  }
  .scene {
    --picture-height: 120px;
  }
</style>
