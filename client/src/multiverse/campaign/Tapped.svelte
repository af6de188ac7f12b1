<script lang="ts">
  import { useTable } from "../../table/connection.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { MultiverseView, AdventureView, Screen } from "../../wire";
  import { compendium } from "../compendium";
  import { useFocus } from "../focus.svelte";
  import Selection from "../turn/Selection.svelte";
  import { partyQuestion } from "./asked";

  /** This tells of the hex or square that was tapped outside a fight, and offers to go there. */
  type Props = { screen: Screen; view: MultiverseView; journey: AdventureView; square: number };
  let { screen, view, journey, square }: Props = $props();

  const [table, focus] = [useTable(), useFocus()];
  const scene = $derived(partyQuestion(table, "scene"));
  const hex = $derived(journey.region?.hexes.find(({ hex }) => hex === square));

  async function go(type: string) {
    if (await table.answer(scene, { type, to: square })) focus.pick();
  }
</script>

{#if hex}
  {const land = $derived(compendium.lands[hex.land])}
  <p class="story"><b>{hex.place?.name ?? land?.label ?? "Unknown land"}.</b> {hex.place?.text} {land?.note}</p>
  <div class="row">
    {#if scene && hex.leagues}
      <button class="button primary grow" onclick={() => go("march")}>
        <Icon name="boot-prints" /> <b class="grow">Travel here</b>
        {hex.leagues} leagues
      </button>
    {/if}
    <button class="button" onclick={() => focus.pick()}>Back</button>
  </div>
{:else if view.map}
  <Selection {screen} {view} map={view.map} {square} routes={[]} go={() => {}} />
  {#if scene && !focus.actor}
    <button class="button primary walk" onclick={() => go("walk")}>
      <Icon name="boot-prints" /> <b>The party walks here</b>
    </button>
  {/if}
{/if}

<style>
  .story,
  .row,
  .walk {
    align-self: center;
    width: min(100%, 30rem);
    margin-bottom: 4px;
  }
</style>
