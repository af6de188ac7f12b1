<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "./Icon.svelte";

  type Props = { title: string; icon?: string; wide?: boolean; close: () => void; children: Snippet };
  let { title, icon, wide = false, close, children }: Props = $props();
</script>

<dialog
  class={{ wide }}
  aria-label={title}
  onclose={close}
  onmousedown={(event) => event.target === event.currentTarget && close()}
  {@attach (dialog) => dialog.showModal()}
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
  }
  .wide {
    width: min(860px, 100vw - 16px);
  }
  dialog::backdrop {
    background: #120c0699;
  }
  div {
    gap: 12px;
    padding: 16px;
  }
</style>
