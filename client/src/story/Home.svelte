<script lang="ts">
  import { offers, useTable } from "../table/connection.svelte";
  import AnswerButtons from "../table/prompts/AnswerButtons.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { SagaView } from "../wire";

  /** Between adventures, this shows how the campaign stands, who is asking for help, and what can be done at home. */
  let { saga }: { saga: SagaView } = $props();

  const OUTCOMES = { victory: "won", defeat: "lost", retreat: "given up" };
  const table = useTable();
  const home = $derived(table.questions("campaign").slice(0, 1));
  const calls = $derived(offers(home, "call"));
  const buildings = $derived(offers(home, "building"));
  const sellers = $derived(table.questions("sell"));
</script>

<p class="faint">
  <Icon name={saga.icon} />
  {saga.number < saga.length ? `Adventure ${saga.number} of ${saga.length}` : "The finale"}. {saga.nemesis}
</p>
{#if calls.length}
  <h3>{home[0].title}</h3>
  {#if calls[0].button.barred}
    <p>{calls[0].button.barred}</p>
  {:else}
    <div class="cards wide"><AnswerButtons of={calls} /></div>
    {#if calls.length > 1}<p class="faint">A call that you leave gets worse.</p>{/if}
  {/if}
{/if}
{#each sellers as question (question.role)}
  <details open={question.subject === "surplus"}>
    <summary>{question.title}</summary>
    <div class="cards"><AnswerButtons of={offers([question], "sell")} /></div>
  </details>
{/each}
{#if buildings.length}
  <details open={buildings.some(({ button }) => !button.barred)}>
    <summary>Rebuild the town</summary>
    <div class="cards wide"><AnswerButtons of={buildings} explained /></div>
  </details>
{/if}
<details>
  <summary>The story so far</summary>
  <div class="stack">
    <p class="story">{saga.news}</p>
    {#if saga.history.length}
      <ol>
        {#each saga.history as { title, outcome }, at (at)}<li>{title}: {OUTCOMES[outcome ?? "retreat"]}</li>{/each}
      </ol>
    {/if}
    {#if saga.buildings.length}<p>Rebuilt: {saga.buildings.join(", ")}.</p>{/if}
    {#each saga.companions as { name, traits } (name)}<p>{name} is {traits.join(" and ")}.</p>{/each}
    <div class="cards"><AnswerButtons of={offers(table.questions("voice"), "voice")} /></div>
  </div>
</details>

<style>
  .wide {
    grid-template-columns: repeat(auto-fit, minmax(min(280px, 100%), 1fr));
  }
  ol {
    padding-left: 1.5em;
  }
</style>
