<script lang="ts">
  import Acts from "../table/Acts.svelte";
  import { offers, useTable } from "../table/connection.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";

  /** The Levels that this person may choose. One that cannot be had stays, with the reason. */
  const table = useTable();
  const levels = $derived(table.questions("level"));
  let choosing = $state<string>();
</script>

{#each levels as level (level.id)}
  {const whyNot = $derived(level.buttons.every(({ barred }) => barred) && level.buttons[0].barred)}
  {#if whyNot}
    <p class="faint"><Icon name="upgrade" /> <b>{level.title}.</b> {whyNot}</p>
  {:else}
    <button class="button primary level" onclick={() => (choosing = level.id)}>
      <Icon name="upgrade" /> <b>{level.title}…</b>
    </button>
    {#if choosing === level.id}
      <Dialog title={level.title} icon="upgrade" wide close={() => (choosing = undefined)}>
        <div class="cards"><Acts of={offers([level], "main")} /></div>
      </Dialog>
    {/if}
  {/if}
{/each}
