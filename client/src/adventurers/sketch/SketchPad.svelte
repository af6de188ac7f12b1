<script lang="ts">
  import { untrack } from "svelte";
  import type { AreaView, KnownWay } from "../../wire";
  import RoomKey from "./RoomKey.svelte";
  import { eraseDoor, eraseRoom, farEnd, HEADINGS, keyDoor, keyRoom, moveLair, moveRoom } from "./sketch";
  import { same, samePair, step, touches, type Cell, type Lists, type Pair, type Sketch } from "./sketch";
  import SketchChart from "./SketchChart.svelte";

  /** This edits a sketch. At a table, `chart` and `ways` are what the party has explored and seen. */
  type Props = {
    sketch: Sketch;
    change: (sketch: Sketch) => void;
    lists: Lists;
    chart?: AreaView[];
    ways?: KnownWay[];
    first?: Cell;
  };
  let { sketch, change, lists, chart = [], ways = [], first }: Props = $props();

  const DEEPEST = 9;
  const explored = $derived(chart.map(({ depth, x, y }): Cell => [depth, x, y]));
  const among = (cells: Cell[], cell: Cell) => cells.some((other) => same(other, cell));
  const cells = $derived(
    [...sketch.rooms.map(({ cell }) => cell), ...explored].filter((cell, at, all) => !among(all.slice(0, at), cell)),
  );
  const stubs = $derived(ways.filter(({ between }) => !among(cells, between[1])));
  let picked = $state.raw(untrack(() => first));
  const chosen = $derived(picked && among(cells, picked) ? picked : cells[0]);
  const levels = $derived([...new Set(cells.map(([level]) => level))].sort());
  const room = $derived(sketch.rooms.find(({ cell }) => same(cell, chosen)) ?? { cell: chosen });
  const entry = $derived(!chart.length && same(chosen, cells[0]));
  const seen = $derived(ways.filter(({ between }) => touches(between, chosen)));
  const isSeen = (pair: Pair) => ways.some(({ between }) => samePair(between, pair));
  const doors = $derived(sketch.doors.filter(({ between }) => touches(between, chosen) && !isSeen(between)));
  const unjoined = $derived(
    cells
      .filter((cell) => !same(cell, chosen) && Math.abs(cell[0] - chosen[0]) <= 1)
      .filter((cell) => ![...doors, ...seen].some(({ between }) => touches(between, cell))),
  );
  const isFree = (cell: Cell) => !among(cells, cell) && !stubs.some(({ between }) => same(between[1], cell));
  const openings = $derived([
    ...stubs.map(({ between, name }) => ({
      cell: between[1],
      label: `Key the room behind ${name}`,
      add: () => addRoom(between[1]),
    })),
    ...Object.entries(HEADINGS)
      .map(([heading, offset]) => ({ cell: step(chosen, offset), label: `Add a room to the ${heading}` }))
      .filter(({ cell }) => isFree(cell))
      .map((opening) => ({ ...opening, add: () => addRoom(opening.cell, chosen) })),
  ]);
  const stairs = $derived(stubs.filter(({ between: [near, far] }) => same(near, chosen) && far[0] !== near[0]));

  function nameAt(cell: Cell) {
    const place = sketch.rooms.findIndex((room) => same(room.cell, cell));
    const area = chart[explored.findIndex((other) => same(other, cell))];
    return area?.name || sketch.rooms[place]?.name || (place || chart.length ? `Room ${place + 1}` : "The entry");
  }
  const wayTo = (cell: Cell) =>
    `${cell[0] === chosen[0] ? "Door" : cell[0] > chosen[0] ? "Stairs down" : "Stairs up"} to ${nameAt(cell)}`;

  function addRoom(cell: Cell, from?: Cell) {
    change(from ? keyDoor(keyRoom(sketch, cell), [from, cell]) : keyRoom(sketch, cell));
    picked = cell;
  }

  function nextFree(cell: Cell, offset: number[]): Cell {
    return isFree(cell) ? cell : nextFree(step(cell, offset), offset);
  }

  function move(offset: number[]) {
    const to = nextFree(step(chosen, offset), offset);
    change(moveRoom(sketch, chosen, to));
    picked = to;
  }
</script>

<div class="stack">
  {#if levels.length > 1}
    <div class="row">
      {#each levels as level (level)}
        <button
          type="button"
          class="button"
          aria-pressed={level === chosen[0]}
          onclick={() => (picked = cells.find((cell) => cell[0] === level))}
        >
          {level ? `Level ${level}` : "Tower"}
        </button>
      {/each}
    </div>
  {/if}
  <SketchChart
    {sketch}
    {cells}
    level={chosen[0]}
    {nameAt}
    {explored}
    {ways}
    {chosen}
    {openings}
    choose={(cell) => (picked = cell)}
  />
  <h3 aria-live="polite">{nameAt(chosen)}</h3>
  {#each seen.filter(({ hint, between }) => hint && same(between[1], chosen)) as { hint }, index (index)}
    <p class="faint">The party has been told this at the door, and it will come true: {hint}</p>
  {/each}
  {#key String(chosen)}
    <RoomKey
      {room}
      {lists}
      {entry}
      explored={among(explored, chosen)}
      key={(changes) => change(keyRoom(sketch, chosen, changes))}
      setLair={(lair) => change(moveLair(sketch, chosen, lair))}
    />
  {/key}
  {#each doors as { between, name, secret }, index (index)}
    {const label = $derived(wayTo(farEnd(between, chosen)))}
    <div class="row" role="group" aria-label={label}>
      <label class="field grow">
        {label}
        <input
          maxlength="60"
          placeholder="Such as: an iron gate"
          value={name ?? ""}
          oninput={({ currentTarget }) => change(keyDoor(sketch, between, { name: currentTarget.value }))}
        />
      </label>
      <label class="row">
        <input
          type="checkbox"
          checked={!!secret}
          onchange={() => change(keyDoor(sketch, between, { secret: !secret }))}
        />
        Secret
      </label>
      <button type="button" class="button" onclick={() => change(eraseDoor(sketch, between))}>Erase</button>
    </div>
  {/each}
  <div class="row">
    {#if unjoined.length}
      <select
        aria-label="Join it to another room"
        onchange={({ currentTarget }) => {
          change(keyDoor(sketch, [chosen, unjoined[Number(currentTarget.value)]]));
          currentTarget.value = "";
        }}
      >
        <option value="">Join it to…</option>
        {#each unjoined as cell, index (index)}<option value={index}>{wayTo(cell)}</option>{/each}
      </select>
    {/if}
    {#each stairs as { between, name }, index (index)}
      <button type="button" class="button" onclick={() => addRoom(between[1])}>Key the room beyond {name}</button>
    {:else}
      {#if chosen[0] < DEEPEST}
        <button
          type="button"
          class="button"
          onclick={() => addRoom(nextFree([chosen[0] + 1, chosen[1], chosen[2]], HEADINGS.east), chosen)}
        >
          Stairs down to a new room
        </button>
      {/if}
    {/each}
    {#if !entry && !among(explored, chosen)}
      <button type="button" class="button" onclick={() => change(eraseRoom(sketch, chosen))}>Erase this room</button>
    {/if}
  </div>
  {#if !among(explored, chosen) && !seen.length}
    <div class="row" role="group" aria-label="Move this room">
      <span class="faint">Move it</span>
      {#each Object.entries(HEADINGS) as [heading, offset] (heading)}
        <button type="button" class="button" onclick={() => move(offset)}>{heading}</button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .stack {
    min-width: 0;
  }
  select {
    width: 11.5em;
  }
  .row[role="group"]:has(input) {
    align-items: end;
  }
  .row label.row {
    min-height: 40px;
  }
  .field {
    flex-basis: 150px;
  }
</style>
