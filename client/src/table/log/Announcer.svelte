<script lang="ts">
  import { pingInWords } from "../../mapTools/people";
  import { preferences } from "../../preferences.svelte";
  import type { Screen } from "../../wire";
  import { useTable } from "../connection.svelte";
  import { wordsOf } from "./words";

  /** This chimes on a seat's move or vote when the tab is out of sight. It also tells a screen reader what happens. */
  let { screen, hint }: { screen: Screen; hint?: string } = $props();

  const MOST_READ = 12;

  const table = useTable();
  const title = $derived(screen.questions.find(({ blocking }) => blocking)?.title);
  const mine = $derived(title !== undefined);
  const news = $derived(table.lines.filter(({ n, tone }) => n >= table.firstNew && tone !== "aside").slice(-MOST_READ));
  const toVoteOn = $derived(screen.proposal?.mine_to_vote ? screen.proposal.id : undefined);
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

  function call() {
    if (document.hasFocus() || !preferences.chime || !navigator.userActivation?.hasBeenActive) return;
    chime((audio ??= new AudioContext()));
    navigator.vibrate?.(120);
  }

  $effect(() => void (mine && call()));
  $effect(() => void (toVoteOn && call()));
</script>

<svelte:window onclick={() => (audio ??= new AudioContext()).resume()} />

<div class="spoken" aria-live="polite" aria-relevant="additions">
  {#each news as line (line.n)}<p>
      {line.private ? `Secret. ${line.private}. ` : ""}{line.speaker ? `${line.speaker}: ` : ""}{wordsOf(line)}
    </p>{/each}
  {#each screen.pings as ping (ping.id)}<p>{pingInWords(screen, ping)}</p>{/each}
  {#key title}{#if title}<p>Your move. {title}</p>{/if}{/key}
  {#key hint}{#if hint}<p>Hint: {hint}</p>{/if}{/key}
</div>
