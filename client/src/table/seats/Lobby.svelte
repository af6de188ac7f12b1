<script lang="ts">
  import type { Snippet } from "svelte";
  import Home from "../../story/Home.svelte";
  import type { Screen } from "../../wire";
  import { offers, useTable } from "../connection.svelte";
  import AnswerButtons from "../prompts/AnswerButtons.svelte";
  import Waiting from "../prompts/Waiting.svelte";
  import Invite from "./Invite.svelte";
  import Seats from "./Seats.svelte";
  import { seatOf } from "./seats";

  /** A lobby shows whom to play, the seats, the invitation, and then the game's own choice of what to play. */
  type Props = {
    screen: Screen;
    newcomer?: Snippet;
    title: string;
    choiceFirst?: boolean;
    /** With the automatic referee, a party that has gained a level is offered the campaigns before all else. */
    seasoned: boolean;
    /** Whatever the referee has put on the stage comes before the rest. */
    stage?: Snippet;
    chores?: Snippet;
    children: Snippet;
  };
  let { screen, newcomer, title, choiceFirst = false, seasoned, stage, chores, children }: Props = $props();

  const table = useTable();
  const saga = $derived(screen.view.saga);
  const arcs = $derived(offers(table.questions("campaign").slice(0, 1), "arc").filter(({ button }) => !button.barred));
  const arcsFirst = $derived(seasoned && arcs.length > 0 && !seatOf(screen, "referee")?.person);
</script>

<div class="lobby stack">
  {#if newcomer}
    <section class="panel stack">
      <h2>Who will you be?</h2>
      {@render newcomer()}
    </section>
  {/if}
  {@render stage?.()}
  <div class="cards pair" style:order={choiceFirst || saga || arcsFirst ? 1 : undefined}>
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
    {#if !saga}
      <h2>{arcsFirst ? "Begin a campaign" : title}</h2>
      {@render chores?.()}
    {/if}
    {#if saga}
      <Home {saga} {chores} />
      <details open={!offers(table.questions("campaign"), "call").some(({ button }) => !button.barred)}>
        <summary>Something else, outside the campaign</summary>
        <div class="stack">{@render children()}</div>
      </details>
    {:else if arcsFirst}
      <div class="cards"><AnswerButtons of={arcs} /></div>
      <h3>{title}</h3>
      {@render children()}
    {:else}
      {@render children()}
      {#if arcs.length}
        <h3>Or a whole campaign</h3>
        <div class="cards"><AnswerButtons of={arcs} /></div>
      {/if}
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
