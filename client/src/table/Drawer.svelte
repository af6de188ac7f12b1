<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import Icon from "../ui/Icon.svelte";
  import { DRAWER_ICONS, useDrawers, type DrawerName } from "./drawers.svelte";

  /**
   * A closed drawer keeps what is in it, such as a half-typed line or an open dialog. While the table waits for this
   * person, a drawer that hides the question offers to go `toQuestion`.
   */
  type Props = { name: DrawerName; label: string; toQuestion?: () => void; children: Snippet };
  let { name, label, toQuestion, children }: Props = $props();

  const drawers = useDrawers();
  const open = $derived(drawers.isOpen(name));
  let drawer: HTMLElement;

  // Focus goes in when a button opens the drawer, but not when the page loads or is resized with it open.
  let opener: HTMLElement | undefined;
  $effect(() => {
    const focused = document.activeElement as HTMLElement;
    if (open && focused.getAttribute("aria-controls") === drawer.id) {
      opener = focused;
      drawer.focus({ preventScroll: true });
    } else if (!open && drawer.contains(focused) && !focused.closest("dialog")) {
      untrack(() =>
        opener?.isConnected ? opener : document.querySelector<HTMLElement>(`[aria-controls=${drawer.id}]`),
      )?.focus({ preventScroll: true });
    }
  });

  // Escape is first an open dialog's, and then a vote's.
  function closeOnEscape(event: KeyboardEvent) {
    const here = drawers.covering === name || (open && drawer.contains(event.target as Node));
    if (event.key !== "Escape" || !here || event.defaultPrevented) return;
    if (!document.querySelector("dialog[open], [aria-keyshortcuts=Escape]")) drawers.set(name, false);
  }
</script>

<svelte:window onkeydown={closeOnEscape} />

<aside id="drawer-{name}" class={["drawer", name, { open }]} aria-label={label} tabindex="-1" bind:this={drawer}>
  <div class="head">
    <Icon name={DRAWER_ICONS[name]} />
    <h2 class="grow">{name}</h2>
    {#if toQuestion && drawers.covering === name}
      <button class="button primary" onclick={toQuestion}><b>Your move</b></button>
    {/if}
    <button class="close" aria-label="Put away {name}" title="Put away" onclick={() => drawers.set(name, false)}>
      <svg viewBox="0 0 12 12" aria-hidden="true"><path d="M1 1l10 10M11 1L1 11" /></svg>
    </button>
  </div>
  <div class="body stack">{@render children()}</div>
</aside>

<style>
  aside {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    min-height: 0;
    background: var(--paper);
    outline: none;
    pointer-events: auto;
    animation: slide 0.18s ease-out;
  }
  aside:not(.open) {
    display: none;
  }
  /* Hiding a drawer would hide its open dialog and leave the page locked, as when a tablet is turned upright. */
  aside:not(.open):has(:global(dialog[open])) {
    position: absolute;
    inset: 0;
    display: flex;
    visibility: hidden;
  }
  .head {
    display: flex;
    align-items: center;
    gap: 8px;
    margin: 0 10px;
    border-bottom: 3px double var(--rule);
    color: var(--accent);
  }
  aside:focus-visible .head {
    border-color: var(--accent);
  }
  h2 {
    font-size: 1.15rem;
  }
  .button {
    min-height: 32px;
    padding-block: 0;
  }
  .close {
    display: grid;
    place-items: center;
    width: 40px;
    height: 40px;
    margin-right: -8px;
    color: var(--faint);
    outline-offset: -4px;
  }
  .close svg {
    width: 13px;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
  }
  .body {
    flex: 1;
    min-height: 0;
    padding: 8px 10px;
    overflow-y: auto;
    overscroll-behavior: contain;
  }
  .Party .body:not(:has(:global(*)))::before {
    content: "Nobody has joined yet.";
    color: var(--faint);
    font: italic 1em var(--book);
  }
  .body > :global(.panel) {
    background: var(--raised);
    box-shadow: none;
  }
  @keyframes slide {
    from {
      opacity: 0;
      translate: var(--slide-from) 0;
    }
  }
</style>
