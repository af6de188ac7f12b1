<script lang="ts">
  import { offers, useTable } from "../table/connection.svelte";
  import AnswerButtons from "../table/prompts/AnswerButtons.svelte";

  /** This lets the party talk to the people whom the gamemaster has put on the stage. */
  const table = useTable();
  const asked = $derived(table.questions("talk").slice(0, 1));
</script>

{#if asked.length}
  <section class="stack" aria-label="People here">
    <h3>{asked[0].title}</h3>
    <div class="cards"><AnswerButtons of={offers(asked, "talk")} /></div>
  </section>
{/if}
