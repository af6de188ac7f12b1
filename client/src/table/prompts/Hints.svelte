<script lang="ts">
  import { untrack } from "svelte";
  import { prefer, preferences } from "../../preferences.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { Hint, Screen } from "../../wire";

  /** Each question has at most one hint. It stays until the next, and is not shown again. */
  let { screen, hint = $bindable() }: { screen: Screen; hint?: Hint } = $props();

  const question = $derived(screen.questions.find(({ blocking }) => blocking));
  const asked = $derived(question?.id);
  $effect(() => {
    if (!asked || !preferences.hints) return;
    untrack(() => {
      hint = question?.hints?.find(({ id }) => !preferences.taught.includes(id));
      if (hint) prefer({ taught: [...preferences.taught, hint.id] });
    });
  });
</script>

{#if hint && preferences.hints}
  <div class="hint" role="note" aria-label="Hint">
    <Icon name="light-bulb" />
    <p class="grow">{hint.text}</p>
    <button onclick={() => (hint = undefined)}>Got it</button>
    <button onclick={() => prefer({ hints: false })}>No hints</button>
  </div>
{/if}

<style>
  .hint {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 2px 10px;
    border: 1px solid var(--gold);
    border-radius: 10px;
    background: var(--glow);
    font-size: 0.92rem;
    line-height: 1.15;
  }
  button {
    min-height: 30px;
    color: var(--accent);
    text-decoration: underline;
    white-space: nowrap;
  }
  @media (max-width: 700px) {
    .hint {
      display: grid;
      grid-template-columns: auto 1fr auto;
      gap: 0 8px;
      font-size: 0.85rem;
    }
    .hint > :global(svg),
    p {
      grid-row: span 2;
    }
    button {
      grid-column: 3;
      min-height: 24px;
    }
  }
</style>
