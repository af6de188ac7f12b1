<script lang="ts">
  import { useTable } from "../../table/connection.svelte";
  import { lineLength, type Route } from "../map/squares";
  import Tile from "./Tile.svelte";

  type Props = { route: Route; primary: boolean; toward?: string; go: (route: Route) => void };
  let { route, primary, toward, go }: Props = $props();

  const table = useTable();
  const GAITS = {
    stride: ["Stride", "boot-prints"],
    step: ["Step", "footsteps"],
    swim: ["Swim", "swimfins"],
    jump: ["Jump", "jump-across"],
    teleport: ["Teleport", "teleport"],
  };
  const [verb, icon] = $derived(GAITS[route.gait]);
  const far = $derived(Math.max(route.squares.length - 1, lineLength(route.squares[0], route.to)));
  const sending = $derived(table.screen?.questions.some(({ id }) => id === table.sending));
</script>

<Tile
  class={{ primary, sending }}
  {icon}
  label="{verb} {toward ? `up to ${toward}` : `${far} square${far > 1 ? 's' : ''}`}{route.risky.length
    ? ' (Risky)'
    : ''}"
  gist={route.risky.length ? "A foe may strike as you go" : ""}
  actions={route.actions}
  onclick={() => go(route)}
/>
