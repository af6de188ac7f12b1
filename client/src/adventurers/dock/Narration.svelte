<script lang="ts">
  import { offers, useTable } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { catalog } from "../catalog";
  import { likelyFirst } from "./answers";
  import Keeping from "./Keeping.svelte";
  import OwnWords from "./OwnWords.svelte";

  /**
   * This is the gold line for the narrations that wait, and its title opens every choice. It is `folded` away during a
   * roll, which asks for a detail of its own. It has a box for words only where it is `roomy`.
   */
  let { folded, roomy }: { folded: boolean; roomy: boolean } = $props();

  const FEW = 3;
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
  const [replies, details, sale] = $derived(
    ["reply", "detail", "sell"].map((group) => likelyFirst(offers(question ? [question] : [], group))),
  );
  // Words can always be sent as they are, with no consequence.
  const color = $derived(details.filter(({ button }) => roomy && button.answer.consequence === "color"));

  let explaining = $state(false);
  const close = () => (explaining = false);
  const hold = () => (picked = question?.subject);
  $effect(() => void (explaining && question?.subject !== picked && close()));
</script>

{#if question && !folded}
  <section class={["chips", { roomy }]} aria-label="Narration" data-spare="1">
    <button class="title" data-kept onclick={() => (explaining = !!hold())}>
      <Icon name="quill-ink" />
      <b>{replies.length ? "An offer" : question.title}…</b>
      {#if open.length > 1}<small>+{open.length - 1}</small>{/if}
    </button>
    {#if replies.length}
      <span class="offer" data-kept><AnswerButtons of={replies} brief /></span>
    {:else if !explaining}
      {#if roomy}<span class="words" data-kept><OwnWords oninput={hold} /><Keeping of={color} brief /></span>{/if}
      <Keeping of={details.filter((offer) => !color.includes(offer)).slice(0, FEW)} brief />
    {/if}
  </section>
  {#if explaining}
    <Dialog title={question.title} icon="quill-ink" {close}>
      <p class="faint">{catalog.terms.narration.text}</p>
      <OwnWords />
      <div class="cards"><Keeping of={[...replies, ...details, ...sale]} done={close} /></div>
      {#each open.filter((other) => other !== question) as { subject, title } (subject)}
        <button class="button" onclick={() => (picked = subject)}><Icon name="quill-ink" /> {title}…</button>
      {/each}
    </Dialog>
  {/if}
{/if}

<style>
  section {
    padding-left: 6px;
    border-left: 4px solid var(--gold);
    border-radius: 4px 9px 9px 4px;
    background: color-mix(in srgb, var(--gold) 12%, var(--paper));
  }
  .title {
    display: flex;
    flex: 1 1 6em;
    align-items: center;
    gap: 4px;
    max-width: fit-content;
    min-height: 32px;
    line-height: 1;
  }
  .offer,
  .words {
    display: flex;
    gap: 4px;
  }
  .words {
    flex: 1 1 15em;
  }
  .words > :global(input:not([type="checkbox"])) {
    flex: 1;
    width: 0;
    min-height: 32px;
    padding: 0 8px;
  }
</style>
