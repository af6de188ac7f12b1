<script lang="ts">
  import type { Snippet } from "svelte";
  import { showModal } from "./aboveDialogs";
  import Icon from "./Icon.svelte";

  /** A `sheet` rises from the foot of the screen, where the thumb is. */
  type Props = { title: string; icon?: string; wide?: boolean; sheet?: boolean; close: () => void; children: Snippet };
  let { title, icon, wide = false, sheet = false, close, children }: Props = $props();

  /** A browser hands focus back when a dialog is closed, but not when it is removed. */
  function show(dialog: HTMLDialogElement) {
    const opener = document.activeElement as HTMLElement | null;
    const gone = showModal(dialog);
    return () => {
      gone();
      if (document.activeElement === document.body) opener?.focus({ preventScroll: true });
    };
  }

  // A drag that selects text and ends outside the dialog is also a click on the backdrop.
  let downOnBackdrop = false;
</script>

<dialog
  class={{ wide, sheet }}
  aria-label={title}
  onclose={close}
  onmousedown={(event) => (downOnBackdrop = event.target === event.currentTarget)}
  onclick={(event) => downOnBackdrop && event.target === event.currentTarget && close()}
  {@attach show}
>
  <div class="stack">
    <header class="row">
      <Icon name={icon} size="1.7em" />
      <h2 class="grow">{title}</h2>
      <button class="button" onclick={close}>Close</button>
    </header>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: min(480px, 100vw - 16px);
    max-width: none;
    max-height: calc(100dvh - 24px);
    padding: 0;
    border: 1px solid var(--rule);
    border-radius: 14px;
    background: var(--paper);
    color: inherit;
    box-shadow: var(--shadow);
    visibility: visible;
    overscroll-behavior: contain;
    scroll-padding-top: 70px;
    animation: rise 0.16s ease-out;
  }
  header {
    position: sticky;
    top: 0;
    z-index: 4;
    flex-wrap: nowrap;
    gap: 10px;
    margin: 0 -16px;
    padding: 10px 16px;
    border-bottom: 3px double var(--rule);
    background: var(--paper);
  }
  header > :global(:not(button)) {
    color: var(--accent);
  }
  div > :global(h3) {
    margin-top: 4px;
    color: var(--accent);
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 8px;
    }
  }
  .wide {
    width: min(860px, 100vw - 16px);
  }
  .sheet {
    width: min(640px, 100vw);
    max-height: 82dvh;
    margin-bottom: 0;
    border-bottom: 0;
    border-radius: 16px 16px 0 0;
  }
  dialog::backdrop {
    background: #120c0699;
  }
  div {
    gap: 12px;
    padding: 0 16px 16px;
  }
</style>
