<script lang="ts">
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import Vitals from "../sheet/Vitals.svelte";
  import TalentList from "./TalentList.svelte";
  import type { Tapped } from "./tapped.svelte";
  import Tiles from "./Tiles.svelte";

  /** This lists in full all that can be done to what was tapped. */
  let { tapped, fighting }: { tapped: Tapped; fighting: boolean } = $props();

  const { actor, actions, moves, tools, lurking } = $derived(tapped);
</script>

{#if actor}<div data-stays><Vitals {actor} {fighting} /></div>{/if}
<Tiles of={moves} />
<TalentList of={actions} />
{#if lurking.length}
  <div class="row tools" role="group" aria-label={lurking[0].button.rule} data-stays>
    <span class="grow">{lurking[0].button.rule}</span><AnswerButtons of={lurking} />
  </div>
{/if}
{#if tools.length}<div class="row tools"><Tiles of={tools} /></div>{/if}

<style>
  .tools {
    gap: 4px;
    font-size: 0.88rem;
  }
</style>
