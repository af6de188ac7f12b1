<script lang="ts">
  import FromRoster from "../../heroes/FromRoster.svelte";
  import { offers, useTable, type Offer } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import { unsent } from "../../table/prompts/unsent.svelte";
  import type { MultiverseView } from "../../wire";
  import { heldQuestions } from "../campaign/heldQuestions.svelte";

  /** This offers a seat with no Hero one of the player's own, or a ready one. */
  let { view, titled = true }: { view: MultiverseView; titled?: boolean } = $props();

  const table = useTable();
  const vacancies = heldQuestions(table, "bring");
  const vacancy = $derived(vacancies()[0]);
  const inParty = ({ button }: Offer) => Number(view.actors.some(({ name }) => name === button.label));
</script>

{#if vacancy}
  {#if titled}<h3>{vacancy.title}{view.level > 1 ? `, at level ${view.level}` : ""}</h3>{/if}
  <FromRoster game="multiverse" pick={(hero) => table.answer(vacancy, { type: "enlist", hero })} />
  <input
    aria-label="Hero's name"
    placeholder="A ready Hero: rename (optional), then pick"
    maxlength="40"
    bind:value={unsent.name}
  />
  <div class="cards">
    <AnswerButtons
      of={offers([vacancy], "hero").toSorted((a, b) => inParty(a) - inParty(b))}
      text={unsent.name}
      done={() => (unsent.name = "")}
    />
  </div>
{/if}
