<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import { compendium } from "./compendium";

  let { start }: { start: (setup: object) => void } = $props();

  let encounter = $state(compendium.encounters[0].value);
</script>

<section class="stack">
  <div class="row">
    <h2>Or pick a Hero, and fight with three bots beside you</h2>
    <select aria-label="Encounter" bind:value={encounter}>
      {#each compendium.encounters as { value, label } (value)}<option {value}>{label}</option>{/each}
    </select>
  </div>
  <p class="story faint">{compendium.encounters.find(({ value }) => value === encounter)?.note}</p>
  <div class="cards">
    {#each compendium.heroes as hero (hero.value)}
      <button class="button" onclick={() => start({ hero: hero.value, encounter })}>
        <span class="face"><Icon name={hero.icon} size="52px" /></span>
        <span class="story"><b>{hero.label}</b><br /><i>{hero.note}</i></span>
      </button>
    {/each}
  </div>
</section>

<style>
  h2 {
    flex: 1 1 14em;
  }
  .cards {
    grid-template-columns: repeat(auto-fill, minmax(min(320px, 100%), 1fr));
  }
  button {
    gap: 12px;
    padding: 12px;
  }
  .face {
    color: var(--friend);
  }
</style>
