<script lang="ts">
  import FromRoster from "../heroes/FromRoster.svelte";
  import Acts from "../table/Acts.svelte";
  import { offers, useTable, type Offer } from "../table/connection.svelte";
  import { unsent } from "../table/unsent.svelte";
  import type { Battle } from "../wire";
  import { lingering } from "./campaign/lingering.svelte";

  /** For a seat with no Hero: one of the player's own, or a ready one. */
  let { view, titled = true }: { view: Battle; titled?: boolean } = $props();

  const table = useTable();
  const vacancies = lingering(table, "bring");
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
    <Acts
      of={offers([vacancy], "hero").toSorted((a, b) => inParty(a) - inParty(b))}
      text={unsent.name}
      done={() => (unsent.name = "")}
    />
  </div>
{/if}
