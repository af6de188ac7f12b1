<script lang="ts">
  import { offers, useTable } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import type { AdventurersView } from "../../wire";
  import { atAnyTime } from "../dock/answers";
  import Item from "./Item.svelte";

  /** This offers what a person's adventurers can do at any moment, without opening their record sheets. */
  let { view, role }: { view: AdventurersView; role?: string } = $props();

  const table = useTable();
  const sheets = $derived(table.questions("sheet"));
  const actions = $derived(atAnyTime(table, role));
  const usable = (item: string) => offers(sheets, "item", item).some(({ button }) => !button.barred);
  const items = $derived(view.party.flatMap((who) => who.items).filter(({ id }) => usable(id)));
  const casters = $derived(sheets.filter((sheet) => offers([sheet], "magic").length));
</script>

{#if actions.length || items.length || casters.length}
  <div class="stack" role="group" aria-label="At any time">
    <h3>At any time</h3>
    <div class="cards"><AnswerButtons of={actions} /></div>
    {#each items as item (item.id)}<Item {item} />{/each}
    {#each casters as caster (caster.role)}
      <details>
        <summary>{caster.title}: work magic</summary>
        <div class="cards"><AnswerButtons of={offers([caster], "magic")} /></div>
      </details>
    {/each}
  </div>
{/if}

<style>
  h3 {
    color: var(--accent);
    font-size: 1.05rem;
  }
</style>
