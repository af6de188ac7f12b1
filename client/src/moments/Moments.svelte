<script lang="ts">
  import { onMount } from "svelte";
  import { useTable } from "../table/connection.svelte";
  import type { Line } from "../wire";
  import Beat from "./Beat.svelte";
  import { BEATS, enqueue, type Waiting } from "./beatQueue";
  import { playSound, wakeSound } from "./sound";

  /** This layer lies over the stage, and gives each line that arrives the beat and the sound that the server marked. */
  const table = useTable();
  const SECONDS_BETWEEN_SOUNDS = 0.24;
  let showing = $state.raw<Waiting>();
  let waiting: Waiting[] = [];
  let timer: ReturnType<typeof setTimeout>;

  function next() {
    clearTimeout(timer);
    showing = waiting.shift();
    if (!showing) return;
    playSound(showing.kind);
    timer = setTimeout(next, BEATS[showing.kind].ms);
  }

  function mark(lines: Line[], afresh: boolean) {
    if (afresh || document.hidden) {
      waiting = [];
      return next();
    }
    const sounds = [...new Set(lines.flatMap(({ sound }) => sound ?? []))];
    sounds.forEach((sound, index) => playSound(sound, index * SECONDS_BETWEEN_SOUNDS));
    for (const { beat } of lines) if (beat) waiting = enqueue(waiting, beat);
    // Anything weightier cuts a crit short, since it is usually what the crit did.
    if (!showing || (showing.kind === "crit" && waiting.some(({ kind }) => kind !== "crit"))) next();
  }

  onMount(() => {
    const stop = table.listen(mark);
    return () => {
      stop();
      clearTimeout(timer);
    };
  });
</script>

<svelte:window onclickcapture={wakeSound} onkeydowncapture={wakeSound} />

<!-- The announcer reads out the lines themselves. -->
<div class="moments" aria-hidden="true">
  {#key showing}{#if showing}<Beat beat={showing} />{/if}{/key}
</div>

<style>
  .moments {
    position: absolute;
    inset: 0;
    z-index: 5;
    overflow: hidden;
    pointer-events: none;
    container-type: size;
  }
</style>
