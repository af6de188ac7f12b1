<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import type { MissionView, QuestView } from "../../wire";
  import { showRule } from "../catalog";

  /** In the first room the scene has the hook, so that it is not on screen twice over. */
  let { quest, mission, begun }: { quest: QuestView; mission?: MissionView | null; begun: boolean } = $props();
</script>

<section class="panel stack">
  <h3><Icon name={quest.icon} /> {mission?.aim ?? `${quest.won ? "Carry out" : "Find"} ${quest.prize}`}</h3>
  <p class="faint">{begun ? quest.hook : ""} {mission?.rule ?? quest.twist}</p>
  {#if quest.alarm}
    <button class="alarm" onclick={() => showRule("alarm")}>
      <Icon name="crowned-skull" size="1em" />
      {quest.alarm}
    </button>
  {/if}
  {#each quest.clues as clue (clue)}
    <button class="story" onclick={() => showRule("clue")}><Icon name="magnifying-glass" size="1em" /> {clue}</button>
  {/each}
</section>

<style>
  section {
    font-size: 0.95rem;
  }
  .alarm {
    color: var(--bad);
    text-align: start;
  }
</style>
