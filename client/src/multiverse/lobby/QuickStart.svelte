<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import { compendium } from "../compendium";

  let { start }: { start: (setup: object) => void } = $props();

  const KINDS = [
    { key: "adventure", label: "Adventures", choices: compendium.adventures },
    { key: "encounter", label: "Single fights", choices: compendium.encounters },
  ].map((kind) => ({ ...kind, choices: kind.choices.map((choice) => ({ ...choice, key: kind.key })) }));
  let chosen = $state.raw(KINDS[0].choices[0]);
</script>

<section class="stack">
  <div class="row">
    <h2>Or pick a Hero, with three bots beside you</h2>
    <select aria-label="What to play" bind:value={chosen}>
      {#each KINDS as { label, choices } (label)}
        <optgroup {label}>
          {#each choices as choice (choice.value)}<option value={choice}>{choice.label}</option>{/each}
        </optgroup>
      {/each}
    </select>
  </div>
  <p class="story faint">{chosen.note}</p>
  <div class="cards">
    {#each compendium.heroes as hero (hero.value)}
      <button class="button" onclick={() => start({ hero: hero.value, [chosen.key]: chosen.value })}>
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
