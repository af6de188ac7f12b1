<script lang="ts">
  import { offers, useTable } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";

  /** This offers the Levels that this person may choose. One that cannot be had stays, with the reason. */
  const table = useTable();
  const levels = $derived(table.questions("level"));
  let choosing = $state<string>();
  $effect(() => void (!levels.some(({ role }) => role === choosing) && (choosing = undefined)));
</script>

{#each levels as level (level.role)}
  {const whyNot = $derived(level.buttons.every(({ barred }) => barred) && level.buttons[0].barred)}
  {#if whyNot}
    <p class="faint"><Icon name="upgrade" /> <b>{level.title}.</b> {whyNot}</p>
  {:else}
    <button class="button primary level" onclick={() => (choosing = level.role)}>
      <Icon name="upgrade" /> <b>{level.title}…</b>
    </button>
    {#if choosing === level.role}
      <Dialog title={level.title} icon="upgrade" wide close={() => (choosing = undefined)}>
        <div class="cards"><AnswerButtons of={offers([level], "main")} done={() => (choosing = undefined)} /></div>
      </Dialog>
    {/if}
  {/if}
{/each}
