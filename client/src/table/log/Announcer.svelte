<script lang="ts">
  import { pingInWords } from "../../mapTools/people";
  import { playSound, wakeSound } from "../../moments/sound";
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

  function call() {
    if (document.hasFocus() || !preferences.sound || !navigator.userActivation?.hasBeenActive) return;
    // The only tap so far may have been the one that joined the table.
    wakeSound();
    playSound("chime");
    navigator.vibrate?.(120);
  }

  $effect(() => void (mine && call()));
  $effect(() => void (toVoteOn && call()));
</script>

<div class="spoken" aria-live="polite" aria-relevant="additions">
  {#each news as line (line.n)}<p>
      {line.private ? `Secret. ${line.private}. ` : ""}{line.speaker ? `${line.speaker}: ` : ""}{wordsOf(line)}
    </p>{/each}
  {#each screen.pings as ping (ping.id)}<p>{pingInWords(screen, ping)}</p>{/each}
  {#key title}{#if title}<p>Your move. {title}</p>{/if}{/key}
  {#key hint}{#if hint}<p>Hint: {hint}</p>{/if}{/key}
</div>
