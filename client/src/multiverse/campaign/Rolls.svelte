<script lang="ts">
  import type { Offer } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import type { MultiverseView } from "../../wire";
  import { chance } from "./asked";
  import HeroPicker from "./HeroPicker.svelte";

  /** This offers the things that any Hero could roll for, each once. */
  let { view, of }: { view: MultiverseView; of: Offer[] } = $props();

  let who = $state<string>();
  const heroes = $derived(view.actors.filter(({ id }) => of.some(({ button }) => button.answer.actor === id)));
  const rank = (offer: Offer) => (offer.button.suggested ? 200 : offer.button.barred ? -1 : chance(offer));
  const shown = $derived(
    [...new Set(of.map(({ button }) => button.label))].flatMap((label) =>
      of
        .filter(({ button }) => button.label === label && (!who || button.answer.actor === who))
        .toSorted((a, b) => rank(b) - rank(a))
        .slice(0, 1),
    ),
  );
</script>

<div class="cards"><AnswerButtons of={shown} /></div>
<HeroPicker {heroes} bind:who />

<style>
  .cards {
    grid-template-columns: repeat(auto-fit, minmax(min(clamp(150px, 15vw, 230px), 100%), 1fr));
    gap: 4px;
  }
  /* Below a map, only the first row may be in view. */
  @media (max-width: 900px) {
    :global(.docked) .cards > :global(.primary) {
      order: -1;
    }
  }
  .cards > :global(.button) {
    padding: 4px 7px;
  }
</style>
