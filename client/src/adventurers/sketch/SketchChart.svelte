<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import type { KeyedRoom, KnownWay } from "../../wire";
  import { same, type Cell, type Sketch } from "./sketch";

  /** This draws one level of a sketch. Each of the `openings` is an empty cell where a room can be added. */
  type Props = {
    sketch: Sketch;
    cells: Cell[];
    level: number;
    nameAt: (cell: Cell) => string;
    explored?: Cell[];
    ways?: KnownWay[];
    chosen?: Cell;
    choose: (cell: Cell) => void;
    openings?: { cell: Cell; label: string; add: () => void }[];
  };
  let { sketch, cells, level, nameAt, explored = [], ways = [], chosen, choose, openings = [] }: Props = $props();

  const [WIDTH, HEIGHT] = [112, 80];
  const LEAST_ZOOM = 0.8;
  const here = $derived(cells.filter((cell) => cell[0] === level));
  const open = $derived(openings.filter(({ cell }) => cell[0] === level));
  const passages = $derived([...sketch.doors, ...ways.map(({ between }) => ({ between, secret: false }))]);
  const box = $derived.by(() => {
    const all = [...here, ...open.map(({ cell }) => cell)];
    const [xs, ys] = [all.map(([, x]) => x), all.map(([, , y]) => y)];
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    return { left, top, width: (Math.max(...xs) + 1 - left) * WIDTH, height: (Math.max(...ys) + 1 - top) * HEIGHT };
  });
  let [frameWidth, frameHeight] = $state([0, 0]);
  const zoom = $derived(
    Math.max(LEAST_ZOOM, Math.min(1, (frameWidth - 4) / box.width, (frameHeight - 4) / box.height)),
  );
  const center = ([, x, y]: Cell) => [(x + 0.5 - box.left) * WIDTH, (y + 0.5 - box.top) * HEIGHT];
  const placed = (cell: Cell) => `left: ${center(cell)[0]}px; top: ${center(cell)[1]}px`;

  function marksOf(cell: Cell, room?: KeyedRoom): [icon: string, meaning: string][] {
    const holds = (...kinds: string[]) => room?.holds?.some((holding) => kinds.includes(holding));
    const marks: [string, string, unknown][] = [
      ["crowned-skull", "the boss", room?.lair],
      ["claw-slashes", "monsters", room?.monsters?.length || holds("strays", "monsters", "elite")],
      ["wolf-trap", "a trap or wonder", room?.trap || holds("trap", "wonder")],
      ["gems", "treasure", room?.treasures?.length || holds("treasure", "hoard")],
      ["quill-ink", "notes", room?.notes || room?.found],
      ["exit-door", "a way out", room?.way_out],
      ["stairs", "stairs", passages.some(({ between: [a, b] }) => a[0] !== b[0] && (same(a, cell) || same(b, cell)))],
    ];
    return marks.filter(([, , there]) => there).map(([icon, meaning]) => [icon, meaning]);
  }

  function keepChosenInView(frame: HTMLElement) {
    if (!chosen || chosen[0] !== level) return;
    const [x, y] = center(chosen).map((at) => at * zoom);
    const settle = requestAnimationFrame(() => frame.scrollTo(x - frame.clientWidth / 2, y - frame.clientHeight / 2));
    return () => cancelAnimationFrame(settle);
  }
</script>

<div
  class="frame"
  role="group"
  aria-label="The sketch"
  bind:offsetWidth={frameWidth}
  bind:offsetHeight={frameHeight}
  {@attach keepChosenInView}
>
  <div class="sheet" style:zoom style:width="{box.width}px" style:height="{box.height}px">
    <svg width={box.width} height={box.height} aria-hidden="true">
      {#each passages as { between, secret }, index (index)}
        {#if between.every((end) => end[0] === level)}
          <path class={{ secret }} d="M{center(between[0])}L{center(between[1])}" />
        {/if}
      {/each}
    </svg>
    {#each here as cell (String(cell))}
      {const room = $derived(sketch.rooms.find((room) => same(room.cell, cell)))}
      {const marks = $derived(marksOf(cell, room))}
      {const seen = $derived(explored.some((other) => same(other, cell)))}
      <button
        type="button"
        class={["room", room?.features, { seen }]}
        style={placed(cell)}
        aria-label={[nameAt(cell), ...(seen ? ["explored"] : []), ...marks.map(([, meaning]) => meaning)].join(", ")}
        aria-pressed={!!chosen && same(chosen, cell)}
        onclick={() => choose(cell)}
      >
        <b>{nameAt(cell)}</b>
        <span>
          {#each marks as [icon] (icon)}<Icon name={icon} size="15px" />{/each}
        </span>
      </button>
    {/each}
    {#each open as { cell, label, add } (String(cell))}
      <button type="button" class="opening" style={placed(cell)} aria-label={label} title={label} onclick={add}>
        +
      </button>
    {/each}
  </div>
</div>

<style>
  .frame {
    display: grid;
    height: min(46dvh, 440px);
    overflow: auto;
    border: 1px solid var(--rule);
    border-radius: 10px;
    background: var(--floor);
  }
  .sheet {
    position: relative;
    margin: auto;
  }
  path {
    stroke: var(--ink);
    stroke-width: 6;
  }
  .secret {
    stroke: var(--accent);
    stroke-dasharray: 4 4;
  }
  button {
    position: absolute;
    translate: -50% -50%;
    text-align: center;
  }
  .room {
    display: grid;
    place-content: center;
    width: 86px;
    height: 56px;
    overflow: hidden;
    border: 2px solid var(--ink);
    border-radius: 3px;
    background: var(--raised);
    font: 0.78rem/1 var(--book);
  }
  b {
    max-height: 2em;
    overflow: hidden;
  }
  .round {
    border-radius: 50%;
  }
  .columns {
    outline: 4px dotted var(--faint);
    outline-offset: -8px;
  }
  .water {
    background: color-mix(in srgb, #4a8bb5 30%, var(--raised));
  }
  .seen {
    border-style: double;
    border-width: 4px;
    background: var(--page);
  }
  .room[aria-pressed="true"] {
    border-color: var(--accent);
    box-shadow: 0 0 0 3px var(--accent);
  }
  .room:focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 4px;
  }
  .opening {
    width: 44px;
    height: 44px;
    border: 2px dashed var(--accent);
    border-radius: 50%;
    background: var(--paper);
    color: var(--accent);
    font-size: 1.4rem;
  }
</style>
