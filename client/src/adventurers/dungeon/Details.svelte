<script lang="ts">
  import { offers, useTable } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { Fact } from "../../wire";

  /** This counts the details in play. A tap opens them, newest first, each with its Veto. */
  let { facts }: { facts: Fact[] } = $props();

  const table = useTable();
  let open = $state(false);
  $effect(() => void (!facts.length && (open = false)));
</script>

{#if facts.length}
  <button class="button opener" aria-label="Details in play: {facts.length}" onclick={() => (open = true)}>
    <Icon name="quill-ink" size="1em" />{facts.length}
  </button>
{/if}
{#if open}
  <Dialog title="Details in play" icon="quill-ink" close={() => (open = false)}>
    <ul class="stack" aria-label="Facts of the scene">
      {#each facts.toReversed() as fact (fact.id)}
        <li>
          <p class="grow">
            {#if !fact.text.startsWith(fact.author)}<b>{fact.author}:</b>{/if} <span class="story">{fact.text}</span>
            {#if fact.in_force}<b class="does">{fact.does}</b>{/if}
          </p>
          <AnswerButtons
            of={offers(table.questions("veto"), "veto", fact.id).slice(-1)}
            brief
            done={() => (open = false)}
          />
        </li>
      {/each}
    </ul>
  </Dialog>
{/if}

<style>
  .opener {
    flex: none;
    gap: 3px;
    min-height: 30px;
    padding: 0 7px;
    font-size: 0.85rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .does {
    color: var(--gold);
  }
</style>
