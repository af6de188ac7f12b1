<script lang="ts">
  import { untrack } from "svelte";
  import { call, explain } from "../api";
  import type { SimMenu } from "../wire";
  import Results from "./Results.svelte";
  import type { Stager } from "./SaveEncounter.svelte";
  import SimSetup from "./SimSetup.svelte";
  import { keyOf, type Scope, type Simulation } from "./simulation.svelte";

  type Props = { scope: Scope; simulation: Simulation; featured?: { kind: string; id: string }; stager?: Stager };
  let { scope, simulation, featured, stager }: Props = $props();

  const menu = untrack(() => call<SimMenu>("/simulations/menu", keyOf(scope), { ...scope, ...featured }));
</script>

<div class="simulator">
  {#await menu}
    <p class="faint" role="status">Fetching the foes…</p>
  {:then menu}
    <div class="columns">
      <SimSetup {scope} {menu} {simulation} />
      <Results {simulation} {stager} />
    </div>
  {:catch error}
    <p class="bad" role="alert">{explain(error)}</p>
  {/await}
</div>

<style>
  .simulator {
    container-type: inline-size;
  }
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 14px;
  }
  @container (min-width: 760px) {
    .columns {
      grid-template-columns: minmax(290px, 1fr) minmax(0, 2fr);
    }
  }
  .bad {
    white-space: pre-line;
  }
</style>
