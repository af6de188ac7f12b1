<script lang="ts">
  import { offers } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import type { MultiverseView, Question } from "../../wire";
  import TalentList from "../turn/TalentList.svelte";

  /** This offers what a Hero's exploration cards let them do before round one. */
  let { view, question }: { view: MultiverseView; question: Question } = $props();

  const group = (...names: string[]) => names.flatMap((name) => offers([question], name));
  const strikes = $derived(group("deed", "rare").filter(({ button }) => !button.barred));
</script>

<h3>{question.title}</h3>
{#if group("step").length}
  <AnswerButtons of={group("step").filter(({ button }) => button.suggested)} />
  <details>
    <summary>A free Step: tap a blue square, or pick one</summary>
    <div class="row"><AnswerButtons of={group("step").filter(({ button }) => !button.suggested)} /></div>
  </details>
{/if}
<TalentList
  of={[...strikes, ...group("main")]}
  target={({ button }) => view.actors.find(({ id }) => id === button.subject)?.name}
/>
