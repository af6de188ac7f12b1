<script lang="ts">
  import FaceButton from "../pictures/FaceButton.svelte";
  import Face from "../pictures/Face.svelte";
  import { keepsBook, personNamed, SCENE } from "../pictures/subjects.svelte";
  import { offers, useTable } from "../table/connection.svelte";
  import { wordsOf } from "../table/log/words";
  import AnswerButtons from "../table/prompts/AnswerButtons.svelte";
  import type { AdventurersView } from "../wire";

  /** This lets the party talk to the people whom the gamemaster has put on the stage, one at a time, and trade there. */
  const table = useTable();
  const talks = $derived(offers(table.questions("talk").slice(0, 1), "talk"));
  const traders = $derived(table.questions("trade"));
  const view = $derived(table.screen!.view as AdventurersView);
  const people = $derived(view.people ?? []);
  let picked = $state<string>();
  const name = $derived(people.find((name) => name === picked) ?? people.at(-1));
  const toThem = $derived(talks.filter(({ button }) => button.answer.person === name));
  const greeting = $derived(toThem.find(({ button }) => !button.answer.question));
  const topics = $derived(toThem.filter((offer) => offer !== greeting));
  const lastWords = (speaker?: string) => table.lines.findLast((line) => line.speaker === speaker && !line.private);
  const [said, rumor] = $derived([name && lastWords(name), lastWords("A rumor")]);
</script>

{#if people.length || talks.length || traders.length || view.town}
  <section class="stack" aria-label="People here">
    {#if view.town}
      <h3>{view.town}</h3>
      {#if view.town_text}<p class="story">{view.town_text}</p>{/if}
      {#if table.screen!.pictures?.[SCENE] || keepsBook(table.screen!)}
        <div class="row town">
          <FaceButton subject={{ id: SCENE, name: view.town }} icon="village" width="40px" size="full" />
        </div>
      {/if}
    {/if}
    {#if people.length > 1}
      <div class="row" role="group" aria-label="Whom to talk to">
        {#each people as other (other)}
          <button class="button" aria-pressed={other === name} onclick={() => (picked = other)}>
            <Face of={personNamed(other).id} icon="person" width="26px" />
            {other}
          </button>
        {/each}
      </div>
    {/if}
    {#if name}
      <div class="person">
        <span class="portrait"><FaceButton subject={personNamed(name)} icon="person" width="48px" /></span>
        <div class="grow">
          <h3 class={{ spoken: people.length > 1 }}>{name}</h3>
          {#if said}
            <p class="story speech">“{wordsOf(said)}”</p>
          {:else if greeting?.button.note}
            <p class="story"><i>{greeting.button.note}</i></p>
          {/if}
        </div>
      </div>
    {/if}
    {#if rumor}<p class="story speech"><b>A rumor:</b> {wordsOf(rumor)}</p>{/if}
    <div class="row">
      <AnswerButtons of={[...topics, ...(greeting ? [greeting] : [])]} brief />
      <AnswerButtons of={talks.filter(({ button }) => !button.answer.person)} brief />
    </div>
    {#each traders as question (question.role)}
      <details>
        <summary>{question.title}</summary>
        <div class="cards"><AnswerButtons of={offers([question], "trade")} /></div>
      </details>
    {/each}
  </section>
{/if}

<style>
  .town {
    --picture-height: 24dvh;
  }
  .person {
    display: flex;
    align-items: center;
    gap: 10px;
  }
  .portrait {
    display: flex;
    padding: 3px;
    border: 2px solid var(--gold);
    border-radius: 50%;
    background: var(--raised);
    color: var(--gold);
  }
  .speech {
    width: fit-content;
    padding: 5px 10px;
    border: 1px solid var(--rule);
    border-radius: 2px 14px 14px;
    background: var(--raised);
  }
  @media (max-width: 700px) {
    section {
      gap: 5px;
    }
    .row > :global(.button) {
      min-height: 34px;
      padding: 2px 8px;
    }
  }
</style>
