<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { useTable } from "../table/connection.svelte";
  import { wordsOf } from "../table/log/words";
  import Icon from "../ui/Icon.svelte";
  import type { Line, Replay } from "../wire";
  import { Playback } from "./playback.svelte";
  import PlaybackControls from "./PlaybackControls.svelte";

  /** This takes the question bar's place, and has the real stage draw the past, until it ends or is skipped. */
  let { replay, close }: { replay: Replay; close: () => void } = $props();

  const table = useTable();
  /** No live line is numbered this high. */
  const FIRST_NUMBER = 2 ** 40;
  const playback = untrack(() => {
    const text = replay.shortened ? "This is as far back as a replay goes." : "This is how things stood.";
    const opening: Line = { text, tone: "aside", icon: "backward-time" };
    const [first, ...rest] = replay.moments;
    return new Playback({ ...replay, moments: [{ ...first, lines: [opening] }, ...rest] }, FIRST_NUMBER);
  });
  playback.playing = true;

  let shown = -1;
  $effect(() => {
    const { at, lines, latest } = playback;
    const told = at === shown + 1 ? latest : undefined;
    // A screen that changed during an effect would have the page await its game afresh, and so draw it all again.
    queueMicrotask(() => table.showPast({ view: playback.viewAt(at), lines }, told));
    shown = at;
  });

  let skip: HTMLElement;
  onMount(() => skip.focus());
</script>

<svelte:window onkeydown={({ key }) => key === "Escape" && !document.querySelector("dialog[open]") && close()} />

<section aria-label="Replay">
  <header class="row">
    <h2 class="grow"><Icon name="backward-time" /> Replay</h2>
    <button class="button" onclick={close} bind:this={skip}>Skip to now <Icon name="fast-forward-button" /></button>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="told" role="group" aria-label="This step" tabindex="0">
    {#each playback.latest as line (line.n)}
      <span class={line.tone}>
        {#if line.speaker}<b>{line.speaker}{line.text && ":"}</b>{/if}
        {wordsOf(line)}&#32;
      </span>
    {/each}
  </div>
  <PlaybackControls {playback} finished={close} />
</section>

<style>
  section {
    display: grid;
    grid-template-rows: auto minmax(3.4em, 1fr) auto;
    gap: 2px;
    padding: 4px max(8px, (100% - 46rem) / 2) 6px;
    box-shadow: inset 0 3px var(--accent);
  }
  h2 {
    color: var(--accent);
    font-size: 1.15rem;
  }
  .told {
    overflow-y: auto;
    contain: size;
    font-size: 0.95rem;
    line-height: 1.2;
  }
  .aside {
    color: var(--faint);
  }
</style>
