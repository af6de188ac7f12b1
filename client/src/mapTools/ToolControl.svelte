<script lang="ts">
  import { tick, type Snippet } from "svelte";
  import { isReferee } from "../table/seats/seats";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import { nameOf } from "./people";
  import type { Point } from "./strokes";
  import type { MapTools, Tool } from "./tools.svelte";

  /**
   * This is the one button that holds a map's tools, and the bar for the tool in hand. A map may add `more` tools, with
   * `options` for them in the bar. The map steers those by keyboard itself, once `steer` has given it the focus. A
   * `railed` button stands in a row of controls above the map, and the bar lies along that row.
   */
  type Props = {
    tools: MapTools;
    top?: number;
    railed?: boolean;
    more?: Tool[];
    options?: Snippet;
    steer?: () => void;
  };
  let { tools, top = 6, railed = false, more = [], options, steer }: Props = $props();

  const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const LONG_STRIDE = 5;
  let [open, clearing] = $state([false, false]);
  let [opener, pad] = $state<(HTMLElement | undefined)[]>([]);
  let text = $state("");
  const offered = $derived([...tools.offered, ...more]);
  const tool = $derived(offered.find(({ id }) => id === tools.held));
  const writes = $derived(tools.held === "sketch" || tools.held === "label");
  const labels = $derived(tools.sketches.filter(({ text }) => text));

  // A tool is put down when its holder loses the right to it. Focus goes back to the button when the bar goes.
  $effect(() => void (tools.held && !tool && tools.take()));
  $effect.pre(() => void (!tool && pad?.parentElement?.contains(document.activeElement) && opener?.focus()));

  async function take(id: string) {
    tools.take(id);
    open = false;
    await tick();
    if (tools.inUse) pad?.focus({ preventScroll: true });
    else steer?.();
  }

  function onkeydown(event: KeyboardEvent) {
    const arrow = ARROWS[event.key];
    if (!tools.inUse || event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) tools.moveCursor(arrow.map((step) => step * (event.shiftKey ? LONG_STRIDE : 1)) as Point);
    else if (event.key === "Enter" || event.key === " ") tools.pressAtCursor();
    else return;
    event.preventDefault();
  }

  function escape({ key }: KeyboardEvent) {
    if (key !== "Escape" || document.querySelector("dialog[open]")) return;
    if (open) opener?.focus();
    if (!open && tools.stroke) tools.cancel();
    else if (!open && tool) tools.take();
    open = false;
  }

  async function write(event: Event) {
    event.preventDefault();
    await tools.label(text);
    if (!tools.labeling) text = "";
  }

  function clear() {
    tools.erase(tools.erasable.map(({ id }) => id));
    clearing = false;
  }
</script>

<svelte:window
  onkeydown={escape}
  onpointerdowncapture={({ target }) => (open &&= !!(target as Element).closest?.("[data-map-control]"))}
/>

<button
  bind:this={opener}
  class={["button", { opener: !railed }]}
  style:top="{top}px"
  aria-label="Point and draw"
  title="Point and draw"
  aria-expanded={open}
  data-map-control
  onclick={() => (open = !open)}
>
  <Icon name={tool?.icon ?? (tools.takes.sketches ? "pencil-ruler" : "radar-sweep")} />
</button>
{#if open}
  <div class={["menu", "panel", { railed }]} role="group" aria-label="Tools for pointing and drawing" data-map-control>
    {#each offered as { id, name, icon } (id)}
      <button class="button" aria-pressed={id === tools.held} onclick={() => take(id)}>
        <Icon name={icon} />
        {name}
      </button>
    {/each}
  </div>
{/if}
{#if tool}
  <div class={["bar", "panel", "row", { railed }]} role="group" aria-label="The tool in hand" data-map-control>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
    <div
      bind:this={pad}
      class="pad"
      role="application"
      aria-label="{tool.name}. Arrows move, Enter starts and ends, and Escape stops."
      tabindex={tools.inUse ? 0 : -1}
      {onkeydown}
    >
      <b>{tool.name}</b>
      <span role="status">{tools.ruler?.text ?? tool.hint}</span>
      <span class="keys">Arrows move, Enter starts and ends.</span>
    </div>
    {#if writes && isReferee(tools.screen)}
      <button class="button" aria-pressed={tools.secret} onclick={() => (tools.secret = !tools.secret)}>
        <Icon name="sight-disabled" /> Only I see it
      </button>
    {:else if tools.held === "erase" && tools.erasable.length}
      <button class="button" onclick={() => (clearing = true)}>All…</button>
    {/if}
    {@render options?.()}
    <button class="button primary" onclick={() => tools.take()}>Put down</button>
  </div>
{/if}
{#if labels.length}
  <ul class="spoken" aria-label="Labels on the map">
    {#each labels as { id, person, text, secret } (id)}
      <li>{text}, {secret ? "in secret, " : ""}by {nameOf(tools.screen, person)}</li>
    {/each}
  </ul>
{/if}

{#if tools.labeling}
  <Dialog
    title={tools.secret ? "A secret label" : "A label"}
    icon="price-tag"
    close={() => (tools.labeling = undefined)}
  >
    <form class="row" onsubmit={write}>
      <!-- svelte-ignore a11y_autofocus -->
      <input class="grow" aria-label="Its words" maxlength="60" required autofocus bind:value={text} />
      <button class="button primary">Put it there</button>
    </form>
  </Dialog>
{/if}
{#if clearing}
  <Dialog title="Rub out all {tools.erasable.length}?" icon="broom" close={() => (clearing = false)}>
    <p>
      {tools.erasable.every(({ person }) => person === tools.screen.me) ? "Your" : "Everybody's"} sketches and labels on this
      map go, and cannot be brought back.
    </p>
    <div class="row"><button class="button primary" onclick={clear}>Rub them out</button></div>
  </Dialog>
{/if}

<style>
  .opener,
  .menu,
  .bar {
    position: absolute;
    z-index: 2;
  }
  .opener {
    right: 6px;
    min-height: 32px;
    padding: 0 11px;
    opacity: 0.9;
  }
  .menu {
    top: 6px;
    right: 54px;
    z-index: 3;
    display: grid;
    grid-template-columns: auto auto;
    gap: 3px;
    max-height: calc(100% - 12px);
    padding: 5px;
    overflow-y: auto;
  }
  .bar {
    inset: auto 6px 6px;
    justify-content: end;
    gap: 4px;
    width: fit-content;
    margin: auto;
    padding: 4px 4px 4px 10px;
  }
  .menu,
  .bar {
    font-size: 0.9rem;
  }
  .menu .button,
  .bar :global(.button) {
    gap: 5px;
    min-height: 34px;
    padding: 0 9px;
    white-space: nowrap;
  }
  .pad {
    flex: 1 1 auto;
    line-height: 1.1;
  }
  .pad:not(:focus-visible) .keys {
    display: none;
  }
  @media (min-width: 901px) {
    .menu.railed {
      inset: 100% 2px auto auto;
      max-height: 50dvh;
    }
    .bar.railed {
      inset: 0 172px 0 0;
      flex-wrap: nowrap;
      width: auto;
      margin: 0;
      padding-block: 0;
      border: 0;
      border-radius: 0;
      box-shadow: none;
    }
    .bar.railed :global(.button) {
      min-height: 28px;
    }
    .railed .pad {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }
  /* A phone's map is too small to share, so these lie over what is below it. */
  @media (max-width: 900px) {
    .menu,
    .bar {
      position: fixed;
      inset: auto 6px 6px;
      z-index: 5;
      width: auto;
      border-color: var(--accent);
    }
    :global(main):has(.menu, .bar) {
      z-index: 1;
    }
    .menu {
      z-index: 6;
      grid-template-columns: repeat(3, 1fr);
    }
    .menu .button {
      min-height: 42px;
    }
  }
</style>
