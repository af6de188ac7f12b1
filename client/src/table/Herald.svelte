<script lang="ts">
  import { preferences } from "../preferences.svelte";
  import type { Screen } from "../wire";
  import { useTable } from "./connection.svelte";

  /** Tells a seat that it is their move: by ear when the tab is out of sight, and to a screen reader always. */
  let { screen, logShown }: { screen: Screen; logShown: boolean } = $props();

  const table = useTable();
  const title = $derived(screen.questions.find(({ blocking }) => blocking)?.title);
  const mine = $derived(title !== undefined);
  const news = $derived(logShown ? [] : table.lines.filter(({ tone }) => tone !== "aside").slice(-4));
  // A browser lets a page make sound only once it has been touched.
  let audio: AudioContext | undefined;

  function chime(audio: AudioContext) {
    for (const [index, frequency] of [659, 880].entries()) {
      const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
      const start = audio.currentTime + index * 0.14;
      volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.6);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 0.6);
    }
  }

  $effect(() => {
    if (!mine || !audio || document.hasFocus() || !preferences.chime) return;
    chime(audio);
    navigator.vibrate?.(120);
  });
</script>

<svelte:window onclick={() => (audio ??= new AudioContext())} />

<div class="spoken" aria-live="polite">
  {#each news as { n, speaker, text } (n)}<p>{speaker} {text}</p>{/each}
  {#if title}<p>Your move. {title}</p>{/if}
</div>
