<script lang="ts">
  import Chip from "../../ui/Chip.svelte";
  import type { MissionView } from "../../wire";

  /** This shows how an expedition that answers a call stands. A tap on any part of it opens the rule. */
  let { mission, fighting }: { mission: MissionView; fighting: boolean } = $props();
</script>

<div role="group" aria-label="The mission">
  {#if !fighting}<Chip strong term={{ name: mission.aim, icon: "flying-flag", text: mission.rule }} />{/if}
  {#each mission.progress as term (term.name)}<Chip {term} />{/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    margin-top: 3px;
  }
  div :global(button) {
    text-align: start;
    white-space: normal;
  }
  @media (max-width: 900px) {
    div :global(button) {
      padding: 2px 7px;
      font-size: 0.8rem;
    }
  }
</style>
