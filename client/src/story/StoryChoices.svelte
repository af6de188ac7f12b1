<script lang="ts">
  import { offers } from "../table/connection.svelte";
  import AnswerButtons from "../table/prompts/AnswerButtons.svelte";
  import MoreSheet from "../table/prompts/MoreSheet.svelte";
  import AnswerBar from "./AnswerBar.svelte";
  import { likelyFirst } from "./fitting";
  import type { Reading } from "./reading.svelte";

  /** This is the question bar under a page of the story: the party's choices, or a way to turn the page. */
  let { story }: { story: Reading } = $props();

  const answers = $derived(story.question ? likelyFirst(offers([story.question], "story")) : []);
</script>

<AnswerBar title={answers.length ? "What do you choose?" : ""} {answers} least={answers.length}>
  {#if !story.scene.length}<button class="button primary" onclick={story.putAway}><b>Go on</b></button>{/if}
  {#snippet chores(left)}
    {#if left.length}<MoreSheet title="What each would mean"><AnswerButtons of={left} /></MoreSheet>{/if}
  {/snippet}
</AnswerBar>

<style>
  button {
    align-self: center;
    justify-content: center;
    width: min(100%, 22rem);
    margin: 4px 0;
  }
</style>
