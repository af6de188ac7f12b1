<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import type { ActorView, MapView } from "../../wire";
  import { compendium } from "../compendium";
  import { xy } from "../map/squares";
  import Portrait from "../sheet/Portrait.svelte";

  /** This names the creature or square that was tapped. Unless it is `whole`, it keeps to two lines. */
  let { map, square, actor, whole }: { map: MapView; square: number; actor?: ActorView; whole?: boolean } = $props();

  const trap = $derived(map.traps.find((trap) => trap.square === square));
  const terrain = $derived(compendium.terrains[map.terrain[xy(square)[1]]?.[xy(square)[0]]]);

  function standing({ fate, hits, wounds, dying, states, defenses, unseen, doing }: ActorView) {
    if (fate) return fate[0].toUpperCase() + fate.slice(1);
    const parts = [
      hits ? `${hits.now}/${hits.full} Hits` : wounds,
      unseen && "Unseen",
      dying && "Dying",
      ...states.map(({ name }) => name),
      doing,
      defenses.armor && `Armor ${defenses.armor.total}`,
    ];
    return [...new Set(parts.filter(Boolean))].join(" · ");
  }
</script>

{#if actor}
  <Portrait
    {actor}
    brief={!whole}
    note={whole ? actor.title + (actor.unseen ? ", unseen by the party" : "") : standing(actor)}
  />
{:else}
  <p class={["grow", { brief: !whole }]}>
    {#if trap}<Icon name={trap.icon} /> <b>{trap.name}.</b> {trap.text}
    {:else}<b>{terrain?.label ?? "Unexplored"}.</b> {terrain?.note}{/if}
  </p>
{/if}

<style>
  .brief {
    display: -webkit-box;
    overflow: hidden;
    font-size: 0.9rem;
    line-height: 1.1;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
