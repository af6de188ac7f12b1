<script lang="ts">
  import { useTable } from "../../table/connection.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { lineLength, type Route } from "../map/squares";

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
</script>

<button class={["button", { primary, sending: table.sending }]} onclick={() => go(route)}>
  <Icon name={icon} size="1.4em" />
  <b class="grow">
    {verb}
    {toward ? `up to ${toward}` : `${far} square${far > 1 ? "s" : ""}`}{route.risky.length ? " (Risky)" : ""}
  </b>
  <small>{route.actions} action{route.actions > 1 ? "s" : ""}</small>
</button>
