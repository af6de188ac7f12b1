<script lang="ts">
  import Acts from "../table/Acts.svelte";
  import { offers, useTable } from "../table/connection.svelte";
  import Invite from "../table/Invite.svelte";
  import Seats from "../table/Seats.svelte";
  import Waiting from "../table/Waiting.svelte";
  import type { Screen } from "../wire";
  import Newcomer from "./Newcomer.svelte";

  let { screen }: { screen: Screen } = $props();

  const table = useTable();
  const vacancy = $derived(table.questions("bring")[0]);
  const quests = $derived(table.questions("quest"));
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
    <div class="cards"><Acts of={offers(quests, "main")} /></div>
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
