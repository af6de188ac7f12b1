<script lang="ts">
  import { catalog } from "../catalog";
  import ProfileCard from "./ProfileCard.svelte";

  let { start }: { start: (setup: object) => void } = $props();

  const setup = $state({ length: "short", companions: 2, quest: null });
</script>

<section class="stack">
  <div class="row">
    <h2>Or pick an adventurer, and go</h2>
    <select aria-label="Length" bind:value={setup.length}>
      <option value="short">Half an hour</option>
      <option value="evening">An evening</option>
    </select>
    <select aria-label="Companions" bind:value={setup.companions}>
      {#each { length: 6 }, count (count)}
        <option value={count}>{count ? `${count} bot companion${count > 1 ? "s" : ""}` : "Alone (very hard)"}</option>
      {/each}
    </select>
    <select aria-label="Quest" bind:value={setup.quest}>
      <option value={null}>Any quest</option>
      {#each catalog.quests as quest (quest.id)}<option value={quest.id}>{quest.name}</option>{/each}
    </select>
  </div>
  <div class="cards">
    {#each catalog.profiles as profile (profile.id)}
      <ProfileCard {profile} pick={() => start({ ...setup, profile: profile.id })} />
    {/each}
  </div>
</section>

<style>
  h2 {
    flex: 1 0 auto;
  }
</style>
