<script lang="ts">
  import { offers, useTable } from "../../table/connection.svelte";
  import type { FightView, SceneView, AdventurersView } from "../../wire";
  import AreaTitle from "../dungeon/AreaTitle.svelte";
  import Details from "../dungeon/Details.svelte";
  import Mission from "../dungeon/Mission.svelte";
  import type { Aiming } from "./aiming.svelte";
  import BandFoot from "./BandFoot.svelte";
  import BandPings from "./BandPings.svelte";
  import Battlefield from "./Battlefield.svelte";

  /** This is the stage in a fight. A tap on a band plans a Move. A tap on a foe aims at it, and another attacks it. */
  type Props = {
    view: AdventurersView;
    scene: SceneView;
    fight: FightView;
    mine: string[];
    aiming: Aiming;
    inspect: (id: string) => void;
  };
  let { view, scene, fight, mine, aiming, inspect }: Props = $props();

  const table = useTable();
  const question = $derived(aiming.asked());
  const plan = $derived(question?.kind === "plan" ? question : undefined);
  const living = $derived(view.party.filter((who) => who.state !== "dead"));
  // Distances are told from where this adventurer stands.
  const viewpoint = $derived(
    living.find(({ id }) => id === question?.role) ?? living.find(({ id }) => mine.includes(id)) ?? living[0],
  );

  function tap(id: string) {
    const attack = aiming.picked === id && aiming.attacks.find(({ button }) => button.suggested);
    if (attack) table.press(attack);
    else if (aiming.picked !== id && aiming.attacksOn(id).length) aiming.pick(id);
    else inspect(id);
  }
</script>

<BandPings places={scene.places}>
  <Battlefield {view} {scene} {fight} {mine} planner={plan?.role} aimed={aiming.foe} {tap}>
    {#snippet margin()}
      <AreaTitle {view} {scene} />
      {#if view.mission}<Mission mission={view.mission} fighting />{/if}
      <Details facts={scene.facts} />
    {/snippet}
    {#snippet foot(place)}
      <BandFoot
        distance={viewpoint ? fight.distances[fight.bands_apart[viewpoint.place][place]] : ""}
        loot={scene.loot.filter((item) => item.place === place)}
        move={plan && offers([plan], "place", String(place)).find(({ button }) => button.answer.type === "move_to")}
      />
    {/snippet}
  </Battlefield>
</BandPings>
