<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import type { Playback } from "./playback.svelte";

  /** These step through a replay, and play it. `finished` is called when it has played to its end. */
  let { playback, finished }: { playback: Playback; finished?: () => void } = $props();

  const [STEP_MS, LINE_MS, LONGEST_MS] = [450, 250, 1500];

  function advance() {
    if (playback.at < playback.last) return playback.at++;
    playback.playing = false;
    finished?.();
  }

  $effect(() => {
    if (!playback.playing) return;
    const { at, last, latest } = playback;
    const lingers = at === last || latest.some(({ beat, tone }) => beat || tone === "heading");
    const timer = setTimeout(advance, lingers ? LONGEST_MS : Math.min(LONGEST_MS, STEP_MS + LINE_MS * latest.length));
    return () => clearTimeout(timer);
  });

  function toggle() {
    if (!playback.playing && playback.at === playback.last) playback.at = 0;
    playback.playing = !playback.playing;
  }
</script>

<div class="row">
  <button class="button" aria-label="Step back" data-repeats onclick={() => playback.go(playback.at - 1)}>
    <Icon name="previous-button" />
  </button>
  <button class="button primary" onclick={toggle}>
    <Icon name={playback.playing ? "pause-button" : "play-button"} /> <b>{playback.playing ? "Pause" : "Play"}</b>
  </button>
  <button class="button" aria-label="Step on" data-repeats onclick={() => playback.go(playback.at + 1)}>
    <Icon name="next-button" />
  </button>
  <input
    class="grow"
    type="range"
    aria-label="Step"
    max={playback.last}
    bind:value={() => playback.at, (to) => playback.go(to)}
  />
  <span class="faint">{playback.at + 1} of {playback.last + 1}</span>
</div>

<style>
  input[type="range"] {
    width: 3rem;
    padding: 0;
    border: 0;
    background: none;
    accent-color: var(--accent);
  }
</style>
