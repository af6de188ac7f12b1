<script lang="ts">
  import { useTable } from "../../table/connection.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { MultiverseView, AdventureView, Screen } from "../../wire";
  import { compendium } from "../compendium";
  import { useFocus } from "../focus.svelte";
  import Selection from "../turn/Selection.svelte";
  import { partyQuestion } from "./asked";
  import Choices from "./Choices.svelte";
  import RecentEvents from "./RecentEvents.svelte";

  /** Beside the map of a region or a site, this shows where the party is, what was tapped, and what can be done. */
  let { screen, view, journey }: { screen: Screen; view: MultiverseView; journey: AdventureView } = $props();

  const [table, focus] = [useTable(), useFocus()];
  const scene = $derived(partyQuestion(table, "scene"));
  const hex = $derived(journey.region?.hexes.find(({ hex }) => hex === focus.square));
  const here = $derived(journey.region?.hexes.find(({ hex }) => hex === journey.region?.at)?.place);
  const heading = $derived(table.lines.findLast(({ tone }) => tone === "heading"));
  const justCome = $derived(
    heading?.speaker === journey.scene.name && table.lines.slice(table.lines.indexOf(heading)).length < 5,
  );
  const moment = $derived(`${table.lines.findLast(({ tone }) => tone !== "chat")?.n}/${focus.square}`);

  async function go(type: string) {
    if (await table.answer(scene, { type, to: focus.square })) focus.pick();
  }
</script>

<section
  class={["panel", "stack", { mine: scene?.blocking }]}
  aria-label="Your move"
  {@attach (dock) => void (moment && dock.scrollTo(0, 0))}
>
  {#if hex}
    {const land = $derived(compendium.lands[hex.land])}
    <div class="row">
      <p class="grow"><b>{hex.place?.name ?? land?.label ?? "Unknown land"}.</b> {hex.place?.text} {land?.note}</p>
      <button class="button" onclick={() => focus.pick()}>Back</button>
    </div>
    {#if scene && hex.leagues}
      <button class="button primary" onclick={() => go("march")}>
        <Icon name="boot-prints" /> <b class="grow">Travel here</b>
        {hex.leagues} leagues
      </button>
    {/if}
  {:else if view.map && focus.square !== undefined}
    <Selection {screen} {view} map={view.map} square={focus.square} routes={[]} go={() => {}} />
    {#if scene && !focus.actor}
      <button class="button" onclick={() => go("walk")}><Icon name="boot-prints" /> <b>The party walks here</b></button>
    {/if}
  {:else}
    <details open={justCome}>
      <summary><b class="story">{here?.name ?? journey.scene.name}</b></summary>
      <p class="story">{justCome ? journey.scene.text : here?.text || journey.scene.text}</p>
    </details>
  {/if}
  <RecentEvents contest={journey.contest} />
  <Choices {screen} {view} {journey} />
</section>

<style>
  section {
    gap: 5px;
    padding: 4px 10px 8px;
    overflow-y: auto;
  }
  section > :global(*) {
    flex-shrink: 0;
  }
  .mine {
    border-color: var(--accent);
  }
  summary {
    padding: 2px 0;
    color: var(--accent);
    font-size: 1.1rem;
  }
</style>
