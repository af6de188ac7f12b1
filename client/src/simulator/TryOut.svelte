<script lang="ts">
  import { Simulation } from "./simulation.svelte";
  import Simulator from "./Simulator.svelte";

  /** `pack` is a draft as TOML, and `kind` and `id` name the entry in it to feature. */
  type Props = { game: string; pack: string; kind: string; id: string; table?: string };
  let { game, pack, kind, id, table }: Props = $props();

  const simulation = new Simulation();
  $effect(() => simulation.cancel);
</script>

<Simulator scope={{ game, pack, table }} {simulation} featured={{ kind, id }} />
