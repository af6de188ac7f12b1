<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import type { MultiverseView, AdventureView } from "../../wire";
  import { showTerm } from "../compendium";

  /** This shows the date and hour, the food, and whether the day is Risky. */
  let { view, journey }: { view: MultiverseView; journey: AdventureView } = $props();

  const days = $derived(journey.days_of_food);
</script>

<div class="row">
  <span><Icon name={view.daylight ? "sun" : "moon"} /> <b>{view.date}</b>, {view.time}</span>
  <button class={{ bad: !days }} onclick={() => showTerm("food")}>
    <Icon name="meat" /> Food: {days} day{days === 1 ? "" : "s"}
  </button>
  {#if journey.risky}
    <button class="bad" onclick={() => showTerm("risky_day")}><Icon name="hazard-sign" /> Risky day</button>
  {/if}
</div>

<style>
  div {
    gap: 0 10px;
  }
  button {
    min-height: 24px;
  }
</style>
