<script lang="ts">
  import { offers, useTable } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { AdventurersView } from "../../wire";
  import Item from "./Item.svelte";

  /** This offers what a person's adventurers can do at any moment, without opening their record sheets. */
  let { view, role }: { view: AdventurersView; role?: string } = $props();

  const table = useTable();
  const sheets = $derived(table.questions("sheet"));
  const open = (group: string, subject?: string) =>
    offers(sheets, group, subject).filter(({ button }) => !button.barred);
  const details = $derived(open("more"));
  const actions = $derived([
    ...open("main"),
    ...open("extra"),
    ...[details.find(({ question }) => question.role === role) ?? details[0]].filter(Boolean),
  ]);
  const items = $derived(view.party.flatMap((who) => who.items).filter(({ id }) => open("item", id).length));
  const casters = $derived(sheets.filter((sheet) => offers([sheet], "magic").length));
  let shown = $state<string>();
  const item = $derived(items.find(({ id }) => id === shown));
  const caster = $derived(casters.find(({ role }) => role === shown));
  const close = () => (shown = undefined);
</script>

{#if actions.length || items.length || casters.length}
  <div class="row at-hand" role="group" aria-label="At any time">
    <AnswerButtons of={actions} brief />
    {#each items as { id, name, icon } (id)}
      <button class="button" onclick={() => (shown = id)}><Icon name={icon} /> <b>{name}…</b></button>
    {/each}
    {#each casters as { role, title } (role)}
      <button class="button" onclick={() => (shown = role)}>
        <Icon name="magic-swirl" /> <b>{title}: work magic…</b>
      </button>
    {/each}
  </div>
{/if}

{#if item}
  <Dialog title="Use an item" icon="backpack" {close}><Item {item} done={close} /></Dialog>
{:else if caster}
  <Dialog title="Add a detail with Magic" icon="magic-swirl" {close}>
    <AnswerButtons of={offers([caster], "magic")} done={close} />
  </Dialog>
{/if}

<style>
  .at-hand {
    gap: 4px;
    font-size: 0.88rem;
  }
  .at-hand > :global(.button) {
    min-height: 34px;
    padding: 2px 9px;
    background: none;
  }
</style>
