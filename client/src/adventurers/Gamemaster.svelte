<script lang="ts">
  import Simulate from "../simulator/Simulate.svelte";
  import Acts from "../table/Acts.svelte";
  import { offers, useTable } from "../table/connection.svelte";
  import Duties from "../table/Duties.svelte";
  import FormButton from "../table/FormButton.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { Screen, View } from "../wire";

  let { screen, view }: { screen: Screen; view: View } = $props();

  const table = useTable();
  const tools = $derived(table.questions("hazards", "rulings", "detail"));
</script>

<section class="panel stack" aria-label="Gamemaster's screen">
  <h3><Icon name="gavel" /> Behind the screen</h3>
  <div class="row">
    <Acts of={offers(tools, "tool")} brief />
    {#each tools as question (question.kind)}
      {#each question.forms as form (form.type)}<FormButton {question} {form} />{/each}
    {/each}
  </div>
  {#if view.fight}<p class="faint">Tap a monster to reveal it or make it run off.</p>{/if}
  {#if view.secrets.length}
    <details>
      <summary>Secrets</summary>
      <div class="stack">
        {#each view.secrets as secret, index (index)}<p>{secret}</p>{/each}
      </div>
    </details>
  {/if}
  <Simulate />
  <Duties {screen} referee="gamemaster" />
</section>

<style>
  section {
    gap: 4px;
    font-size: 0.9rem;
  }
  .row {
    gap: 4px;
  }
  .row > :global(.button) {
    min-height: 34px;
    padding: 2px 8px;
  }
</style>
