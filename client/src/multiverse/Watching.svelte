<script lang="ts">
  import Seats from "../table/Seats.svelte";
  import type { Screen } from "../wire";

  let { screen }: { screen: Screen } = $props();
</script>

{#if !screen.chairs.some((chair) => chair.person === screen.me)}
  <details>
    <summary>You are watching. Take a seat?</summary>
    <div class="stack"><Seats {screen} /></div>
  </details>
{/if}
