<script lang="ts">
  import Acts from "../table/Acts.svelte";
  import { offers, useTable } from "../table/connection.svelte";
  import Gathering from "../table/Gathering.svelte";
  import Mooted from "../table/Mooted.svelte";
  import type { Screen, View } from "../wire";
  import Levels from "./Levels.svelte";
  import Newcomer from "./Newcomer.svelte";

  let { screen, view }: { screen: Screen; view: View } = $props();

  const table = useTable();
  const vacancy = $derived(table.questions("bring")[0]);
  // A gamemaster who also speaks for the party is asked twice, and the party's question has every quest.
  const quests = $derived(offers(table.questions("quest").slice(0, 1), "main"));
  const dead = $derived(view.party.filter(({ state }) => state === "dead"));
</script>

{#snippet newcomer()}
  {#key vacancy.role}<Newcomer question={vacancy} />{/key}
{/snippet}

<Gathering {screen} newcomer={vacancy && newcomer} title="Take a quest">
  <Levels />
  <div class="cards"><Acts of={offers(table.questions("settings"), "setting")} /></div>
  {#if quests[0]?.button.barred}
    <p>{quests[0].button.barred}</p>
    <div class="row"><Acts of={dead.flatMap(({ id }) => offers(table.questions("settings"), "retire", id))} /></div>
  {:else}
    <div class="cards"><Acts of={quests} /></div>
    <Mooted of={screen.mooted} />
  {/if}
</Gathering>
