<script lang="ts">
  import Chip from "../../ui/Chip.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { MissionView } from "../../wire";

  /**
   * This shows how an expedition that answers a call stands. A tap on any part of it opens the rule. In a fight on a
   * narrow screen, it is folded into one button.
   */
  let { mission, fighting = false }: { mission: MissionView; fighting?: boolean } = $props();

  let open = $state(false);
</script>

<div class={{ fighting }} role="group" aria-label="The mission">
  {#if !fighting}<Chip strong term={{ name: mission.aim, icon: "flying-flag", text: mission.rule }} />{/if}
  {#each mission.progress as term (term.name)}<Chip {term} />{/each}
</div>
{#if fighting}
  <button class="button" aria-label="How the mission stands" onclick={() => (open = true)}>
    <Icon name="flying-flag" size="1em" />
  </button>
{/if}
{#if open}
  <Dialog title={mission.aim} icon="flying-flag" close={() => (open = false)}>
    {#each mission.progress as { name, icon } (name)}<p><Icon name={icon} /> <b>{name}</b></p>{/each}
    <p>{mission.rule}</p>
  </Dialog>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
  }
  div :global(button) {
    font-size: 0.85em;
    text-align: start;
    white-space: normal;
  }
  .button {
    min-height: 30px;
    padding: 0 7px;
  }
  @container (max-width: 760px) {
    .fighting {
      display: none;
    }
  }
</style>
