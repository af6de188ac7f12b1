<script lang="ts">
  import type { MultiverseView, MapView, Screen } from "../../wire";
  import { useFocus } from "../focus.svelte";
  import type { Route } from "../map/squares";
  import { watchTapped } from "./tapped.svelte";
  import TappedDetails from "./TappedDetails.svelte";
  import TappedName from "./TappedName.svelte";

  /** Outside a fight, this shows the creature or square that was tapped, and all that can be done to it. */
  type Props = {
    screen: Screen;
    view: MultiverseView;
    map: MapView;
    square: number;
    routes: Route[];
    go: (route: Route) => void;
  };
  let { screen, view, map, square, routes, go }: Props = $props();

  const focus = useFocus();
  const tapped = watchTapped(() => ({ screen, view, routes, go }));
</script>

<section class="stack" aria-label="What you tapped">
  <div class="row">
    <TappedName {map} {square} actor={tapped().actor} whole />
    <button class="button" onclick={() => focus.pick()}>Back</button>
  </div>
  <TappedDetails tapped={tapped()} fighting={false} />
</section>

<style>
  section {
    gap: 5px;
  }
</style>
