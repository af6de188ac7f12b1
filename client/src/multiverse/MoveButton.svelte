<script lang="ts">
  import { useTable } from "../table/connection.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { Route } from "./squares";

  let { route, primary, go }: { route: Route; primary: boolean; go: (route: Route) => void } = $props();

  const table = useTable();
  const GAITS = {
    stride: ["Stride", "boot-prints"],
    step: ["Step", "footsteps"],
    swim: ["Swim", "swimfins"],
    jump: ["Jump", "jump-across"],
    teleport: ["Teleport", "teleport"],
  };
  const [verb, icon] = $derived(GAITS[route.gait]);
</script>

<button class={["button", { primary, sending: table.sending }]} onclick={() => go(route)}>
  <Icon name={icon} size="1.4em" />
  <b class="grow">{verb} to the mark{route.risky.length ? " (Risky)" : ""}</b>
  <small>{route.actions} action{route.actions > 1 ? "s" : ""}</small>
</button>
