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
  const met = $derived(journey.people.length + journey.obstacles.length > 0);
</script>

<!-- The answers are addressed to those who are here, so they stay in view while the rest scrolls. -->
{#if met}<Company {journey} small />{/if}
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class={["told", { met }]} role="group" aria-label="What is told" tabindex="0">
  {#if justCome || journey.region}
    <p class="story"><b>{place.name}.</b> {place.text}</p>
  {:else if !met}
    <details>
      <summary class="story"><b>{place.name}</b></summary>
      <p class="story">{place.text}</p>
    </details>
  {/if}
  <Happenings {journey} />
  {#if !journey.region}<Clocks {journey} />{/if}
</div>

<style>
  .told {
    display: grid;
    gap: 2px;
    max-height: min(6.5rem, 15dvh);
    padding: 0 4px;
    overflow-y: auto;
    font-size: 0.95rem;
    line-height: 1.2;
  }
  .met {
    max-height: min(6.5rem, 9dvh);
  }
  b {
    color: var(--accent);
  }
  summary {
    padding: 2px 0;
  }
</style>
