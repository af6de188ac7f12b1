<script lang="ts">
  import { offers, useTable } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import FormButton from "../../table/prompts/FormButton.svelte";
  import Lobby from "../../table/seats/Lobby.svelte";
  import { seatOf } from "../../table/seats/seats";
  import Searchable from "../../ui/Searchable.svelte";
  import type { MultiverseView, Screen } from "../../wire";
  import Advance from "../campaign/Advance.svelte";
  import { interruptionOf, partyQuestion, suggesting } from "../campaign/asked";
  import Interruption from "../campaign/Interruption.svelte";
  import RecentEvents from "../campaign/RecentEvents.svelte";
  import Tending from "../campaign/Tending.svelte";
  import Newcomer from "./Newcomer.svelte";

  let { screen, view }: { screen: Screen; view: MultiverseView } = $props();

  const table = useTable();
  const next = $derived(partyQuestion(table, "encounter"));
  const interruption = $derived(interruptionOf(screen));
  const master = $derived(screen.people.find(({ id }) => id === seatOf(screen, "referee")?.person && id !== screen.me));
  let proposing = $state(false);
  const rests = $derived(
    view.needs_rest ? offers(table.questions("camp").slice(-1), "rest").filter(({ button }) => !button.barred) : [],
  );
</script>

{#snippet newcomer()}<Newcomer {view} titled={false} />{/snippet}

{#snippet chores()}<Advance /><Tending />{/snippet}

{#if interruption}
  <section class="panel stack" aria-label="Your move">
    <RecentEvents />
    <Interruption question={interruption} />
  </section>
{/if}
<Lobby
  {screen}
  {chores}
  newcomer={table.questions("bring").length ? newcomer : undefined}
  title="Pick an adventure"
  seasoned={view.level > 1}
  choiceFirst={view.needs_rest || view.experience.now > 0}
>
  {#if next?.buttons[0].barred}
    <p>{next.buttons[0].barred}</p>
  {:else if next && master && !proposing}
    <p>{master.name}, the Delve Master, is choosing.</p>
    <div><button class="button" onclick={() => (proposing = true)}>Propose something</button></div>
  {:else if next}
    <div class="cards"><AnswerButtons of={offers([next, ...table.questions("mastering")], "adventure")} /></div>
    <h3>Or a single fight</h3>
    {#if rests.length}
      <p class="faint">Wounds carry into a single fight, so you may want to rest first.</p>
      <div class="cards"><AnswerButtons of={rests} /></div>
    {/if}
    <Searchable
      items={offers([next], "main")}
      nameOf={({ button }) => button.label}
      label="Search the fights and maps"
      page={18}
    >
      {#snippet children(fights)}
        <div class="cards">
          <AnswerButtons of={fights.map((offer) => suggesting(offer, false))} />
          <FormButton question={next} form={next.forms[0]} />
        </div>
      {/snippet}
    </Searchable>
  {/if}
</Lobby>
