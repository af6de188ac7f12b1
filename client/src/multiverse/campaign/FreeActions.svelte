<script lang="ts">
  import Acts from "../../table/Acts.svelte";
  import { offers } from "../../table/connection.svelte";
  import type { Battle, Question } from "../../wire";
  import Deeds from "../Deeds.svelte";

  /** What a Hero's exploration cards let them do before round one. */
  let { view, question }: { view: Battle; question: Question } = $props();

  const group = (...names: string[]) => names.flatMap((name) => offers([question], name));
  const strikes = $derived(group("deed", "rare").filter(({ button }) => !button.barred));
</script>

<h3>{question.title}</h3>
{#if group("step").length}
  <Acts of={group("step").filter(({ button }) => button.suggested)} />
  <details>
    <summary>A free Step: tap a blue square, or pick one</summary>
    <div class="row"><Acts of={group("step").filter(({ button }) => !button.suggested)} /></div>
  </details>
{/if}
<Deeds
  of={[...strikes, ...group("main")]}
  target={({ button }) => view.actors.find(({ id }) => id === button.subject)?.name}
/>
