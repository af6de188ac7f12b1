<script lang="ts">
  import { gamesWith } from "../games";
  import Icon from "../ui/Icon.svelte";
  import Page from "../ui/Page.svelte";
  import DiceOdds from "./DiceOdds.svelte";
  import RollOdds from "./RollOdds.svelte";
  import { Simulation } from "./simulation.svelte";
  import Simulator from "./Simulator.svelte";

  const games = gamesWith("simulator");
  const TABS = [
    ...games.map(({ id, tab }) => ({ id, name: tab.title, icon: tab.icon })),
    { id: "odds", name: "Dice odds", icon: "rolling-dices" },
  ];
  const simulations = Object.fromEntries(games.map(({ id }) => [id, new Simulation()]));
  let tab = $state(TABS.find(({ id }) => `#${id}` === location.hash)?.id ?? TABS[0].id);
  $effect(() => history.replaceState(null, "", `#${tab}`));
</script>

<svelte:window onpagehide={() => Object.values(simulations).forEach((simulation) => simulation.cancel())} />

<Page title="Simulator" icon="scales">
  <nav class="row" aria-label="What to work out">
    {#each TABS as { id, name, icon } (id)}
      <button class="button" aria-pressed={tab === id} onclick={() => (tab = id)}><Icon name={icon} /> {name}</button>
    {/each}
  </nav>
  {#each Object.entries(simulations) as [game, simulation] (game)}
    <div hidden={tab !== game}><Simulator scope={{ game }} {simulation} /></div>
  {/each}
  {#if tab === "odds"}
    <DiceOdds />
    <div class="cards">
      {#each gamesWith("odds") as { id, odds } (id)}<RollOdds game={id} calculator={odds!} />{/each}
    </div>
  {/if}
</Page>

<style>
  .cards {
    grid-template-columns: repeat(auto-fit, minmax(min(340px, 100%), 1fr));
    gap: 14px;
  }
</style>
