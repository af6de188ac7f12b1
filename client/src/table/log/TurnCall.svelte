<script lang="ts">
  import { untrack } from "svelte";
  import { aboveDialogs, openDialogs } from "../../ui/aboveDialogs";
  import type { Screen } from "../../wire";

  /** An open dialog hides the question bar and silences the announcer, so a move that comes meanwhile is called here. */
  let { screen }: { screen: Screen } = $props();

  const title = $derived(screen.questions.find(({ blocking }) => blocking)?.title);
  let called = $state(false);
  // A sheet of answers is part of the question, and the next one follows a pick from it.
  const isBusy = () => [...openDialogs].some((dialog) => !dialog.closest('[aria-label="Your move"]'));
  $effect(() => void (called = title !== undefined && untrack(isBusy)));
  $effect(() => void (openDialogs.size || (called = false)));
</script>

{#if called}
  {#key title}
    <div><p role="alert" popover="manual" {@attach aboveDialogs}><b>Your move.</b> {title}</p></div>
  {/key}
{/if}

<style>
  div {
    display: contents;
  }
  p {
    position: fixed;
    inset: 0 0 auto;
    max-width: calc(100vw - 32px);
    margin: 0 auto;
    padding: 1px 14px 3px;
    overflow: hidden;
    border: 1px solid transparent;
    border-radius: 0 0 12px 12px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.95rem;
    text-overflow: ellipsis;
    white-space: nowrap;
    box-shadow: var(--shadow);
    pointer-events: none;
    animation: appear 0.2s;
  }
</style>
