<script lang="ts">
  import { offers, useTable } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import PartyChoices from "../../table/prompts/PartyChoices.svelte";
  import Lobby from "../../table/seats/Lobby.svelte";
  import { isReferee } from "../../table/seats/seats";
  import type { Screen, AdventurersView } from "../../wire";
  import Locals from "../Locals.svelte";
  import Levels from "../sheet/Levels.svelte";
  import Newcomer from "./Newcomer.svelte";

  let { screen, view }: { screen: Screen; view: AdventurersView } = $props();

  const table = useTable();
  const vacancy = $derived(table.questions("bring")[0]);
  // A gamemaster who also speaks for the party is asked twice, and the party's question has every quest.
  const quests = $derived(offers(table.questions("quest").slice(0, 1), "main"));
  const settings = $derived(
    offers([...table.questions("settings"), ...table.questions("quest")].slice(0, 1), "setting"),
  );
  const dead = $derived(view.party.filter(({ state }) => state === "dead"));
</script>

{#snippet newcomer()}
  {#key vacancy.role}<Newcomer question={vacancy} />{/key}
{/snippet}

{#snippet chores()}
  <Levels />
  {#if view.saga}<p>The party has {view.gold} gold.</p>{/if}
{/snippet}

{#snippet stage()}
  <div class="panel locals"><Locals /></div>
{/snippet}

<Lobby
  {screen}
  {stage}
  {chores}
  newcomer={vacancy && newcomer}
  title="Take a quest"
  seasoned={view.party.some(({ level }) => level > 1)}
>
  <div class="cards"><AnswerButtons of={settings} /></div>
  {#if quests[0]?.button.barred}
    <p>{quests[0].button.barred}</p>
    <div class="row">
      <AnswerButtons of={dead.flatMap(({ id }) => offers(table.questions("settings"), "retire", id))} />
    </div>
  {:else}
    <div class="cards"><AnswerButtons of={quests} /></div>
    <PartyChoices of={screen.mooted} />
  {/if}
  {#if isReferee(screen)}
    <p class="faint">
      You pick the quest, and can sketch and key rooms as the party goes. To draw a whole dungeon first, add one to
      <a target="_blank" href={screen.host ? "/homebrew" : `/homebrew?table=${table.id}`}>your homebrew</a>, and switch
      its pack on under Table.
    </p>
  {/if}
</Lobby>

<style>
  .locals:not(:has(:global(section))) {
    display: none;
  }
</style>
