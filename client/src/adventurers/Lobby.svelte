<script lang="ts">
  import Acts from "../table/Acts.svelte";
  import { offers, useTable } from "../table/connection.svelte";
  import Invite from "../table/Invite.svelte";
  import Seats from "../table/Seats.svelte";
  import Waiting from "../table/Waiting.svelte";
  import type { Screen, View } from "../wire";
  import Newcomer from "./Newcomer.svelte";

  let { screen, view }: { screen: Screen; view: View } = $props();

  const table = useTable();
  const vacancy = $derived(table.questions("bring")[0]);
  const quests = $derived(offers(table.questions("quest"), "main"));
  const dead = $derived(view.party.filter(({ state }) => state === "dead"));
</script>

<div class="lobby stack">
  {#if vacancy}
    <section class="panel stack">
      <h2>Who will you be?</h2>
      {#key vacancy.role}<Newcomer question={vacancy} />{/key}
    </section>
  {/if}
  <div class="cards pair">
    <section class="panel stack">
      <h2>The party</h2>
      <Seats {screen} />
    </section>
    <section class="panel stack">
      <h2>Invite friends</h2>
      <Invite />
    </section>
  </div>
  <section class="panel stack">
    <h2>Take a quest</h2>
    <div class="cards"><Acts of={offers(table.questions("settings"), "setting")} /></div>
    {#if quests[0]?.button.barred}
      <p>{quests[0].button.barred}</p>
      <div class="row"><Acts of={dead.flatMap(({ id }) => offers(table.questions("settings"), "retire", id))} /></div>
    {:else}
      <div class="cards"><Acts of={quests} /></div>
    {/if}
    <Waiting {screen} />
  </section>
</div>

<style>
  .lobby {
    overflow-y: auto;
  }
  .pair {
    grid-template-columns: repeat(auto-fit, minmax(min(320px, 100%), 1fr));
  }
</style>
