<script lang="ts">
  import { isSeated } from "../../table/seats/seats";
  import Seats from "../../table/seats/Seats.svelte";
  import type { Screen } from "../../wire";

  let { screen }: { screen: Screen } = $props();
</script>

{#if !isSeated(screen)}
  <details>
    <summary>You are watching. Take a seat?</summary>
    <div class="stack"><Seats {screen} /></div>
  </details>
{/if}
