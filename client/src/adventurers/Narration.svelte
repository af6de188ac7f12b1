<script lang="ts">
  import Acts from "../table/Acts.svelte";
  import { offers, useTable } from "../table/connection.svelte";
  import Icon from "../ui/Icon.svelte";
  import { showRule } from "./catalog";

  const table = useTable();
  const open = $derived(table.questions("narrate"));
  let text = $state("");
  // The newest narration is shown, unless the player has picked another or has begun to write.
  let picked = $state<string>();
  const question = $derived(open.find(({ subject }) => subject === picked) ?? open.at(-1));
  const replies = $derived(question ? offers([question], "reply") : []);
  const trades = $derived(table.questions("hand_over").slice(-2));

  const next = () => (picked = open[(open.indexOf(question!) + 1) % open.length].subject);
</script>

{#if question}
  <section class="stack" aria-label="Narration">
    <div class="row">
      <button class="title" onclick={() => showRule("narration")}>
        <Icon name="quill-ink" /> <b>{question.title}</b>
      </button>
      <input
        class="grow"
        aria-label="Your detail"
        placeholder="Describe it, if you like, then pick"
        maxlength="400"
        bind:value={text}
        oninput={() => (picked = question.subject)}
      />
      {#if open.length > 1}<button class="button" onclick={next}>{open.length - 1} more</button>{/if}
    </div>
    <div class="row choices">
      <Acts of={offers([question], "detail")} brief text={text.trim()} done={() => (text = "")} />
    </div>
    {#if replies.length}
      <div class="row"><span>The gamemaster wants this narration.</span><Acts of={replies} /></div>
    {/if}
  </section>
{/if}
{#each trades as trade (trade.role + trade.subject)}
  <section class="row"><span class="faint">{trade.title}</span><Acts of={offers([trade], "main")} brief /></section>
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
    flex-basis: 150px;
    min-height: 34px;
    padding: 2px 8px;
    font-size: 16px;
  }
  section :global(.button) {
    min-height: 34px;
    padding: 2px 9px;
  }
  @media (max-width: 700px) {
    .choices {
      flex-wrap: nowrap;
      overflow-x: auto;
      white-space: nowrap;
    }
    .choices > :global(*) {
      flex: none;
    }
  }
</style>
