<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import type { Stop } from "../wire";

  /** This inks the party's way as a trail that winds down the page, with a mark where something happened. */
  let { route }: { route: Stop[] } = $props();

  const MARKS = {
    camp: ["campfire", "a rest"],
    treasure: ["two-coins", "treasure"],
    fight: ["crossed-swords", "a fight"],
    boss: ["crowned-skull", "a boss"],
    death: ["tombstone", "a death"],
  };
  const columns = $derived(Math.ceil(route.length / Math.ceil(route.length / 5)));
  const rows = $derived(Math.ceil(route.length / columns));
  // Each stop has a cell one unit square, and every other row runs backward.
  const places = $derived(
    route.map((_, index) => {
      const [row, along] = [Math.floor(index / columns), index % columns];
      return { row, column: row % 2 ? columns - 1 - along : along };
    }),
  );
  const DISC = 0.27;
  const legs = $derived(
    places.slice(1).map(({ row, column }, index) => {
      const [from, x, y] = [places[index], column + 0.5, row + DISC];
      const [fromX, fromY] = [from.column + 0.5, from.row + DISC];
      if (from.row === row) {
        const [middle, sway] = [(fromX + x) / 2, index % 2 ? 0.3 : -0.3];
        return `M${fromX} ${y}C${middle} ${y + sway} ${middle} ${y - sway} ${x} ${y}`;
      }
      const outside = x + (column ? 0.78 : -0.78);
      return `M${x} ${fromY}C${outside} ${fromY - 0.15} ${outside} ${y + 0.15} ${x} ${y}`;
    }),
  );
</script>

<div class="map" style:--columns={columns} style:--rows={rows}>
  <svg viewBox="0 0 {columns} {rows}" preserveAspectRatio="none" aria-hidden="true">
    {#each legs as leg, index (index)}<path d={leg} class={{ far: route[index + 1].passed }} />{/each}
  </svg>
  <ol aria-label="The route">
    {#each route as { name, icon, mark, passed }, index (index)}
      <li style:grid-area="{places[index].row + 1} / {places[index].column + 1}">
        <span class={["disc", { first: !index, last: index === route.length - 1 }]}>
          <Icon name={icon || "position-marker"} size="1.5em" />
          {#if passed}<small class={{ backward: places[index].row % 2 }} aria-hidden="true">+{passed}</small>{/if}
          {#if mark}<span class={["mark", mark]}><Icon name={MARKS[mark][0]} size="1em" /></span>{/if}
        </span>
        <span class="name story">{name}</span>
        <span class="spoken">
          {mark ? `, ${MARKS[mark][1]}` : ""}{passed ? `, ${passed} more on the way here` : ""}
        </span>
      </li>
    {/each}
  </ol>
</div>

<style>
  .map {
    position: relative;
    align-self: center;
    margin: 0.3em 0.7em 0;
    font-size: 0.84em;
    --row: 4.85em;
  }
  .map > svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  path {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
    stroke-dasharray: 6 5;
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }
  .far {
    stroke-dasharray: 0 6;
    stroke-width: 2.5;
  }
  ol {
    display: grid;
    grid-template: repeat(var(--rows), var(--row)) / repeat(var(--columns), minmax(0, 1fr));
  }
  li {
    position: relative;
    padding: calc(0.27 * var(--row) + 1.25em) 0.2em 0;
    text-align: center;
  }
  .disc {
    position: absolute;
    top: 27%;
    left: 50%;
    display: grid;
    place-items: center;
    width: 2.4em;
    height: 2.4em;
    border: 1.5px solid;
    border-radius: 52% 48% 50% 47%;
    background: var(--raised);
    translate: -50% -50%;
  }
  .first {
    outline: 1px solid;
    outline-offset: 1.5px;
  }
  .last {
    border-color: var(--tone);
    background: var(--tone);
    color: var(--paper);
  }
  .mark {
    position: absolute;
    top: -0.2em;
    right: -0.95em;
    display: grid;
    padding: 0.17em;
    border-radius: 50%;
    outline: 1.5px solid var(--paper);
    background: var(--ink);
    color: var(--paper);
  }
  .boss,
  .death {
    background: var(--bad);
  }
  .treasure {
    background: var(--gold);
  }
  small {
    position: absolute;
    top: -0.3em;
    right: 105%;
    color: var(--faint);
    font-size: 0.9em;
    white-space: nowrap;
  }
  .backward {
    inset: auto auto -0.35em 108%;
  }
  .name {
    display: -webkit-box;
    overflow: hidden;
    line-height: 1;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  @container (min-width: 700px) {
    .map {
      font-size: 0.88em;
      --row: 8em;
    }
  }
</style>
