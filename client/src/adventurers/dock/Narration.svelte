<script lang="ts">
  import { offers, useTable } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import { unsent } from "../../table/prompts/unsent.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { catalog } from "../catalog";
  import Term from "../Term.svelte";

  /** This holds the narrations that wait. It is `folded` away during a roll, which asks for a detail of its own. */
  let { folded }: { folded: boolean } = $props();

  const table = useTable();
  const open = $derived(table.questions("narrate"));
  // One that the gamemaster has bid for is shown, or else the newest,
  // unless the player has picked another or has begun to write.
  let picked = $state<string>();
  const question = $derived(
    open.find(({ subject }) => subject === picked) ??
      open.find((narration) => offers([narration], "reply").length) ??
      open.at(-1),
  );
  const replies = $derived(question ? offers([question], "reply") : []);
  const trades = $derived(table.questions("hand_over").slice(-2));

  const next = () => (picked = open[(open.indexOf(question!) + 1) % open.length].subject);

  let explained = $state<string>();
  function done() {
    unsent.detail = "";
    explained = undefined;
  }
</script>

{#snippet words(subject: string)}
  <input
    class="grow"
    aria-label="Your detail"
    placeholder="Your words, if you like"
    maxlength="400"
    bind:value={unsent.detail}
    oninput={() => (picked = subject)}
  />
{/snippet}

{#if question && !folded}
  <section class="stack" aria-label="Narration">
    <div class="row heading">
      <button class="title" onclick={() => (explained = picked = question.subject)}>
        <Icon name="quill-ink" /> <b>{question.title}…</b>
      </button>
      {@render words(question.subject)}
      {#if open.length > 1}<button class="button" data-repeats onclick={next}>{open.length - 1}&nbsp;more</button>{/if}
    </div>
    <div class="row sideways">
      <AnswerButtons of={offers([question], "detail")} brief text={unsent.detail.trim()} {done} />
      <AnswerButtons of={offers([question], "sell")} brief />
    </div>
    {#if replies.length}
      <div class="row heading">
        <span class="wanted"><Term rule="hand_over">An offer:</Term></span><AnswerButtons of={replies} />
      </div>
    {/if}
  </section>
  {#if explained === question.subject}
    <Dialog title={question.title} icon="quill-ink" close={() => (explained = undefined)}>
      <p class="faint">{catalog.terms.narration.text}</p>
      <div class="row">{@render words(question.subject)}</div>
      <div class="cards"><AnswerButtons of={offers([question], "detail")} text={unsent.detail.trim()} {done} /></div>
    </Dialog>
  {/if}
{/if}
{#each trades as trade (trade.role + trade.subject)}
  <section class="row">
    <span class="faint"><Term rule="hand_over">{trade.title}</Term></span><AnswerButtons
      of={offers([trade], "main")}
      brief
    />
  </section>
{/each}

<style>
  section {
    gap: 5px;
    padding: 6px 8px;
    border-left: 3px solid var(--gold);
    border-radius: 6px;
    background: color-mix(in srgb, var(--gold) 10%, var(--paper));
    font-size: 0.92rem;
  }
  input {
    flex-basis: 90px;
    min-height: 34px;
    padding: 2px 8px;
    font-size: 16px;
  }
  section :global(.button) {
    min-height: 34px;
    padding: 2px 9px;
  }
  section .row {
    gap: 4px 6px;
  }
  .heading {
    flex-wrap: nowrap;
  }
  .heading > :global(.button) {
    flex: none;
  }
  .wanted {
    white-space: nowrap;
  }
  .title {
    line-height: 1;
    max-width: 50%;
    min-height: 34px;
  }
  .sideways :global(svg) {
    display: none;
  }
</style>
