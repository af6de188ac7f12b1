<script lang="ts">
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { ActorView, MapView, MultiverseView } from "../../wire";
  import { compendium } from "../compendium";
  import { lineLength, bearing, each, ROW, runsOf, standsOn, xy } from "./squares";

  /** This gives the map in words. Picking a line is tapping that square. */
  type Props = {
    view: MultiverseView;
    map: MapView;
    tokens: ActorView[];
    from?: ActorView;
    tap: (square: number) => void;
    close: () => void;
  };
  let { view, map, tokens, from, tap, close }: Props = $props();

  const NEAREST = 4;
  const here = $derived(from?.square ?? 0);
  const near = <T extends { square: number }>(things: T[]) =>
    things.toSorted((a, b) => lineLength(a.square, here) - lineLength(b.square, here));
  const SIDES = { adversaries: "foe", heroes: "ally", others: "bystander" };
  const describe = ({ side, fate, hits, wounds, states }: ActorView) =>
    [SIDES[side], fate ?? (hits ? `${hits.now} of ${hits.full} Hits` : wounds), ...states.map(({ name }) => name)].join(
      ", ",
    );
  const ground = $derived(
    Object.values(compendium.terrains)
      .filter(({ value }) => !".#".includes(value))
      .flatMap(({ value, label, icon }) =>
        near(each(runsOf(map.terrain, value)).map((square) => ({ name: label, icon, square }))).slice(
          0,
          "+'>".includes(value) ? NEAREST : 1,
        ),
      ),
  );
  const nearest = (name: string, icon: string, squares: number[]) =>
    near(squares.map((square) => ({ name, icon, square }))).slice(0, 1);
  const marked = $derived(view.announced.flatMap(({ squares }) => each(squares)));
  const marks = $derived([
    ...(view.objective ? nearest(view.objective.name, view.objective.icon, each(view.objective.squares)) : []),
    ...view.announced.flatMap(({ name, squares }) => nearest(`${name} lands`, "hazard-sign", each(squares))),
    ...(marked.includes(here)
      ? nearest(
          "Unmarked floor",
          "square",
          each(runsOf(map.terrain, ".")).filter(
            (square) => !marked.includes(square) && !tokens.some((actor) => standsOn(actor, square)),
          ),
        )
      : []),
  ]);
  const groups: [string, { name: string; icon?: string; square: number; note?: string }[]][] = $derived([
    ["Marked squares", marks],
    ["Creatures", near(tokens.map((actor) => ({ ...actor, note: describe(actor) })))],
    ["Things of note", near([...map.spots, ...map.traps])],
    ["The nearest of each kind of ground", near(ground)],
  ]);
  let [east, south] = $state([0, 0]);
  const wanted = $derived(here + (east || 0) + (south || 0) * ROW);
  const sign = $derived(map.terrain[xy(here)[1] + (south || 0)]?.[xy(here)[0] + (east || 0)]);

  function pick(square: number) {
    close();
    tap(square);
  }
</script>

<Dialog title="The map, from {from?.name ?? 'its corner'}" icon="treasure-map" {close}>
  {#each groups.filter(([, things]) => things.length) as [title, things] (title)}
    <h3>{title}</h3>
    <ul class="stack">
      {#each things as { name, icon, square, note }, index (index)}
        <li>
          <button class="button" onclick={() => pick(square)}>
            <Icon name={icon} />
            <span><b>{name}</b>{note ? `, ${note}` : ""}: {bearing(here, square)}</span>
          </button>
        </li>
      {/each}
    </ul>
  {/each}
  <h3>Any square</h3>
  <form class="row" onsubmit={(event) => (event.preventDefault(), sign && pick(wanted))}>
    <label class="field">East (west is −) <input type="number" bind:value={east} /></label>
    <label class="field">South (north is −) <input type="number" bind:value={south} /></label>
    <button class="button" aria-disabled={!sign}>Pick</button>
    <p role="status">{sign ? (compendium.terrains[sign]?.label ?? "Unexplored") : "Off the map"}</p>
  </form>
</Dialog>

<style>
  ul {
    gap: 3px;
  }
  li .button {
    width: 100%;
  }
  form {
    align-items: end;
  }
  input {
    width: 8em;
  }
</style>
