<script lang="ts">
  import { showModal } from "../ui/aboveDialogs";
  import Icon from "../ui/Icon.svelte";
  import Markup from "../ui/Markup.svelte";
  import type { Span } from "../wire";
  import Picture from "./Picture.svelte";

  /** This fills the screen, over any dialog, with a picture, a letter or both. */
  type Props = { name: string; picture?: string; spans?: Span[]; note?: string; close: () => void };
  let { name, picture, spans = [], note, close }: Props = $props();

  let enlarged = $state(false);

  /** The page takes the focus and not its button, or somebody who was typing would close it with their next space. */
  function show(dialog: HTMLDialogElement) {
    const opener = document.activeElement as HTMLElement | null;
    const gone = showModal(dialog);
    dialog.querySelector("article")!.focus();
    return () => {
      gone();
      if (document.activeElement === document.body) opener?.focus({ preventScroll: true });
    };
  }
</script>

<dialog aria-label={name} onclose={close} {@attach show}>
  <header class="row">
    <Icon name={spans.length ? "envelope" : "wood-frame"} size="1.7em" />
    <h2 class="grow">{name}</h2>
    <button class="button" onclick={close}>Close</button>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <article class={{ enlarged, lettered: spans.length }} tabindex="0" aria-label={name}>
    {#if picture}
      <button aria-label="Enlarge" aria-pressed={enlarged} onclick={() => (enlarged = !enlarged)}>
        <Picture id={picture} size="full" alt={name} icon="wood-frame" />
      </button>
    {/if}
    {#if spans.length}<div class="panel story"><Markup {spans} /></div>{/if}
  </article>
  {#if note}<p class="faint">{note}</p>{/if}
</dialog>

<style>
  dialog[open] {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    width: 100vw;
    max-width: none;
    height: 100dvh;
    max-height: none;
    padding: 0;
    border: 0;
    background: var(--page);
    color: inherit;
    visibility: visible;
  }
  header {
    flex-wrap: nowrap;
    gap: 10px;
    padding: 8px 16px;
    color: var(--accent);
  }
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-content: safe center;
    place-items: safe center;
    gap: 16px;
    overflow: auto;
    padding: 0 12px 12px;
    outline-offset: -3px;
    overscroll-behavior: contain;
  }
  article button {
    width: 100%;
    cursor: zoom-in;
    text-align: center;
  }
  article :global(img) {
    width: 100%;
    max-height: calc(100dvh - 110px);
    border-radius: 0;
    object-fit: contain;
  }
  .lettered :global(img) {
    max-height: 45dvh;
  }
  .enlarged button {
    width: max(200vw, 900px);
    cursor: zoom-out;
  }
  .enlarged :global(img) {
    max-height: none;
  }
  .panel {
    width: min(100%, 42rem);
    padding: clamp(16px, 4vw, 44px);
    font-size: 1.25rem;
    line-height: 1.4;
  }
  p {
    padding: 0 16px 8px;
    text-align: center;
  }
</style>
