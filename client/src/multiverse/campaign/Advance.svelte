<script lang="ts">
  import { offers, useTable } from "../../table/connection.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import TalentList from "../turn/TalentList.svelte";
  import type { MultiverseView } from "../../wire";
  import { heldQuestions } from "./heldQuestions.svelte";

  /** This offers the choices that a new level brings. They keep until the Hero's own player makes them. */
  const table = useTable();
  const advances = heldQuestions(table, "advance");
  const nameOf = (hero: string) => (table.screen!.view as MultiverseView).actors.find(({ id }) => id === hero)?.name;
  let open = $state<string>();
  const choice = $derived(advances().find(({ subject }) => subject === open));
  $effect(() => void (open && !choice && (open = undefined)));
</script>

{#each advances() as { subject, title } (subject)}
  <button class="button due" onclick={() => (open = subject)}>
    <Icon name="upgrade" /> <b>Level up: {nameOf(subject) ?? title}</b>
  </button>
{/each}

{#if choice}
  {const slot = $derived(choice.buttons[0].cost)}
  <Dialog title={slot ? `Pick one: ${slot}` : "Raise an attribute"} icon="upgrade" close={() => (open = undefined)}>
    <div class="stack"><TalentList of={offers([choice], "advance")} /></div>
  </Dialog>
{/if}

<style>
  .due {
    border: 2px solid var(--gold);
    background: var(--glow);
  }
</style>
