<script lang="ts">
  import { useTable } from "../table/connection.svelte";
  import { seatOf } from "../table/seats/seats";

  /** At the ending of an adventure outside a campaign, this says that the automatic referee has one to tell. */
  const table = useTable();
  const ahead = $derived(table.screen && !table.screen.view.saga && !seatOf(table.screen, "referee")?.person);
</script>

{#if ahead}<p><b>The story goes on.</b> A new campaign is waiting for you at home.</p>{/if}
