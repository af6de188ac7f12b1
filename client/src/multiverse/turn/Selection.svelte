<script lang="ts">
  import MoreSheet from "../../table/prompts/MoreSheet.svelte";
  import type { MultiverseView, MapView, Screen } from "../../wire";
  import { useFocus } from "../focus.svelte";
  import type { Route } from "../map/squares";
  import Answers from "./Answers.svelte";
  import { WIDE } from "./choices";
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
  const { actor, tools } = $derived(tapped());
  let width = $state(0);
</script>

<section class="stack" aria-label="What you tapped" bind:clientWidth={width}>
  <div class="row">
    <TappedName {map} {square} {actor} whole={!tools.length} />
    <button class="button" onclick={() => focus.pick()}>Back</button>
    {#if tools.length}
      <MoreSheet title={actor?.name}><TappedDetails tapped={tapped()} fighting={false} /></MoreSheet>
    {/if}
  </div>
  {#if tools.length}
    <div><Answers of={tools} rows={width < WIDE ? 2 : 1} /></div>
  {:else}
    <TappedDetails tapped={tapped()} fighting={false} />
    {#if actor?.text}<p class="story faint"><i>{actor.text}</i></p>{/if}
  {/if}
</section>

<style>
  section {
    gap: 5px;
  }
  .row {
    flex-wrap: nowrap;
    gap: 4px;
  }
  .row > .button {
    flex: none;
  }
</style>
