<script lang="ts">
  import { untrack } from "svelte";
  import { prefer, preferences } from "../../preferences.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { Hint, Screen } from "../../wire";

  /** A question has at most one hint, shown once, in the latest line's place. A tap opens one that is cut short. */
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

  let reading = $state.raw<Hint>();
  function stop() {
    reading = undefined;
    prefer({ hints: false });
  }
</script>

{#if hint && preferences.hints}
  <div class="hint" role="note" aria-label="Hint">
    <Icon name="light-bulb" />
    <p class="words">
      <span>{hint.text}</span>
      <button aria-label="Read the whole hint" aria-haspopup="dialog" onclick={() => (reading = hint)}></button>
    </p>
    <button class="link" onclick={() => (hint = undefined)}>Got it</button>
    <button class="link never" onclick={() => prefer({ hints: false })}>No hints</button>
  </div>
{/if}
{#if reading}
  <Dialog title="Hint" icon="light-bulb" sheet close={() => (reading = undefined)}>
    <p>{reading.text}</p>
    <div class="row">
      <button class="button primary" onclick={() => (reading = hint = undefined)}>Got it</button>
      <button class="button" onclick={stop}>No hints</button>
    </div>
  </Dialog>
{/if}

<style>
  .hint {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    height: 100%;
    padding-left: 6px;
    background: var(--glow);
    box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--gold) 45%, transparent);
    animation: appear 0.3s;
  }
  .hint > :global(svg) {
    color: var(--gold);
  }
  .hint button {
    height: 100%;
    outline-offset: -2px;
  }
  .words {
    position: relative;
    display: grid;
    align-items: center;
    height: 100%;
  }
  .words button {
    position: absolute;
    inset: 0;
  }
  span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--lines);
    line-clamp: var(--lines);
  }
  .link {
    flex: none;
    padding: 0 6px;
    color: var(--accent);
    font-weight: 700;
  }
  @media (max-width: 700px) {
    .words {
      flex: 1;
    }
    .never {
      display: none;
    }
  }
</style>
