<script lang="ts">
  import { useTable } from "../../table/connection.svelte";
  import type { AdventureView } from "../../wire";
  import Clocks from "./Clocks.svelte";
  import Company from "./Company.svelte";
  import Happenings from "./Happenings.svelte";

  /** Beside the map of a region or a site, this tells where the party is, who is there and what has just happened. */
  let { journey }: { journey: AdventureView } = $props();

  const table = useTable();
  const here = $derived(journey.region?.hexes.find(({ hex }) => hex === journey.region?.at)?.place);
  const heading = $derived(table.lines.findLast(({ tone }) => tone === "heading"));
  const justCome = $derived(
    heading?.speaker === journey.scene.name && table.lines.slice(table.lines.indexOf(heading)).length < 5,
  );
  const place = $derived(!justCome && here?.text ? here : journey.scene);
</script>

{#if journey.people.length || journey.obstacles.length}<Company {journey} small />{/if}
{#if justCome || journey.region}
  <p class="story"><b>{place.name}.</b> {place.text}</p>
{:else if !journey.people.length && !journey.obstacles.length}
  <details>
    <summary class="story"><b>{place.name}</b></summary>
    <p class="story">{place.text}</p>
  </details>
{/if}
<Happenings {journey} />
{#if !journey.region}<Clocks {journey} />{/if}

<style>
  b {
    color: var(--accent);
  }
  summary {
    padding: 2px 0;
  }
</style>
