<script lang="ts">
  import type { Snippet } from "svelte";
  import { offers, useTable } from "../table/connection.svelte";
  import AnswerButtons from "../table/prompts/AnswerButtons.svelte";
  import type { SagaView } from "../wire";
  import HomeBanner from "./HomeBanner.svelte";

  /** Between adventures, this shows who is asking for help, and then the `chores` and all else that can be done at home. */
  let { saga, chores }: { saga: SagaView; chores?: Snippet } = $props();

  const OUTCOMES = { victory: "won", defeat: "lost", retreat: "given up" };
  const table = useTable();
  const home = $derived(table.questions("campaign").slice(0, 1));
  const calls = $derived(offers(home, "call"));
  const buildings = $derived(offers(home, "building"));
  const sellers = $derived(table.questions("sell"));
</script>

<HomeBanner {saga} look={table.screen!.view.look} />
{#if calls.length}
  <h3>{home[0].title}</h3>
  {#if calls[0].button.barred}
    <p>{calls[0].button.barred}</p>
  {:else}
    <div class="cards wide"><AnswerButtons of={calls} /></div>
    {#if calls.length > 1}<p class="faint">A call that you leave gets worse.</p>{/if}
  {/if}
{/if}
{@render chores?.()}
{#each sellers as question (question.role)}
  <details>
    <summary>
      {question.title}
      {#if question.subject === "surplus"}<b class="due">Worth a look</b>{/if}
    </summary>
    <div class="cards"><AnswerButtons of={offers([question], "sell")} /></div>
  </details>
{/each}
{#if buildings.length}
  {const affordable = $derived(buildings.filter(({ button }) => !button.barred).length)}
  <details>
    <summary>
      Rebuild the town {#if affordable}<b class="due">{affordable} within your means</b>{/if}
    </summary>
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
  .due {
    margin-left: 4px;
    padding: 0 8px;
    border: 1px solid var(--gold);
    border-radius: 99px;
    background: var(--glow);
    color: var(--ink);
    font-size: 0.85em;
    white-space: nowrap;
  }
  ol {
    padding-left: 1.5em;
  }
</style>
