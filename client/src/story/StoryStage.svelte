<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { offers, useTable } from "../table/connection.svelte";
  import AnswerButtons from "../table/prompts/AnswerButtons.svelte";
  import PartyChoices from "../table/prompts/PartyChoices.svelte";
  import Waiting from "../table/prompts/Waiting.svelte";
  import { isSeated } from "../table/seats/seats";
  import type { Line, Screen } from "../wire";
  import Telling from "./Telling.svelte";

  /**
   * The automatic referee's story takes the place of the game's stage while the party has a choice to make in it, or
   * while this person has lines of it to read. `telling` says when that is.
   */
  type Props = { screen: Screen; telling: boolean; children: Snippet };
  let { screen, telling = $bindable(), children }: Props = $props();

  const MS_A_CHARACTER = 70;
  const table = useTable();
  const scene: Line[] = $derived(screen.view.saga?.scene ?? []);
  const asked = $derived(table.questions("storylet"));
  const question = $derived(asked.find(({ blocking }) => blocking) ?? asked[0]);
  let read = $state(-1);
  const unread = $derived(table.lines.filter(({ aloud, n }) => aloud && n > read && n >= table.firstNew));
  const before = $derived(unread.filter(({ text }) => !scene.some((line) => line.text === text)));
  const putAway = () => (read = table.lines.at(-1)?.n ?? read);
  $effect.pre(() => void (telling = !!(scene.length || unread.length)));

  // Once a choice is made, by whomever, what led up to it has been read.
  const opening = $derived(scene[0]?.text);
  $effect.pre(() => {
    const last = opening && untrack(() => table.lines.findLast(({ aloud }) => aloud)?.n);
    if (last) return () => (read = Math.max(read, last));
  });

  // Nobody is there to turn the page on a shared screen.
  const readingTime = $derived(
    isSeated(screen) || scene.length ? 0 : MS_A_CHARACTER * unread.reduce((sum, { text }) => sum + text.length, 0),
  );
  $effect(() => {
    const timer = readingTime && setTimeout(putAway, readingTime);
    return () => clearTimeout(timer);
  });
</script>

{#if telling}
  <section class="panel" aria-label="Your move">
    <div class="page stack">
      <Telling lines={before} />
      {#if scene.length}
        {#if before.length}<hr />{/if}
        {#if question}<h2>{question.title}</h2>{/if}
        <Telling lines={scene} />
        {#if question}<AnswerButtons of={offers([question], "story")} />{/if}
        <PartyChoices of={screen.mooted} />
        <Waiting {screen} />
      {:else}
        <button class="button primary" onclick={putAway}><b>Go on</b></button>
      {/if}
    </div>
  </section>
{:else}
  {@render children()}
{/if}

<style>
  section {
    display: grid;
    overflow-y: auto;
    background: radial-gradient(var(--glow), transparent 70%), var(--paper);
  }
  .page {
    width: min(100%, 38rem);
    margin: auto;
    font-size: 1.08rem;
  }
  hr {
    width: 100%;
    border: 0;
    border-top: 1px solid var(--rule);
  }
  button {
    align-self: end;
  }
</style>
