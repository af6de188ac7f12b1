<script lang="ts">
  import { offers, useTable } from "../../table/connection.svelte";
  import TalentList from "../turn/TalentList.svelte";

  /** This offers the talents that would help somebody, while no fight is on. */
  const table = useTable();
  const tending = $derived(offers(table.questions("respite"), "tend"));
</script>

{#if tending.length}
  <details>
    <summary>Heal, mend or ward</summary>
    <div class="stack"><TalentList of={tending} /></div>
  </details>
{/if}
