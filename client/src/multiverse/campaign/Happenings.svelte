<script lang="ts">
  import { tick } from "svelte";
  import { showNews } from "../../focus";
  import { useTable } from "../../table/connection.svelte";
  import PartyChoices from "../../table/prompts/PartyChoices.svelte";
  import type { AdventureView } from "../../wire";
  import { partyQuestion } from "./asked";
  import { runningClocks, tickWords } from "./clocks";
  import RecentEvents from "./RecentEvents.svelte";

  /** This follows a scene's description: what has just happened, and what the party has to go by. */
  let { journey }: { journey: AdventureView } = $props();

  const table = useTable();
  const buttons = $derived(partyQuestion(table, "scene")?.buttons ?? []);
  // Nothing is suggested where the party must guess, and the clues are what it has to go by.
  const guessing = $derived(
    buttons.filter(({ group }) => group === "way").length > 1 && !buttons.some(({ suggested }) => suggested),
  );
  const clues = $derived(guessing ? journey.clues : []);
  // A clock's marks tell of its tick, wherever they are drawn.
  const ticks = $derived(journey.region ? [] : runningClocks(journey).map(tickWords));
  const MOOTED = ["approach", "topic", "day", "way", "walk", "march"];

  // On a small screen the description gives way to what has just happened.
  let latest = $state<HTMLElement>();
  const news = $derived(table.lines.findLast(({ story }) => story));
  $effect(() => {
    if (news && news.tone !== "heading") tick().then(() => showNews(latest));
  });
</script>

<RecentEvents except={[...clues, ...ticks]} bind:element={latest} />
{#if clues.length}
  <article aria-label="What you have heard">
    <b>What you have heard</b>
    {#each clues as clue, index (index)}<p class="story">{clue}</p>{/each}
  </article>
{/if}
<PartyChoices of={table.screen!.mooted.filter(({ group }) => MOOTED.includes(group))} />

<style>
  b {
    color: var(--accent);
  }
  p {
    margin-top: 0.2em;
    padding-left: 10px;
    border-left: 3px solid var(--rule);
  }
</style>
