<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import { useDraft } from "./draft.svelte";
  import { leads, tiers } from "./flow";

  /** This charts what leads where, from the first scene down to the endings. */
  const [WIDE, HIGH, ACROSS, DOWN] = [150, 44, 166, 84];
  const draft = useDraft();
  const rows = $derived(tiers(draft));
  const width = $derived(Math.max(...rows.map((row) => row.length)) * ACROSS + 100);
  const boxes = $derived(
    rows.flatMap((row, y) =>
      row.map((stop, x) => ({ ...stop, x: width / 2 + (x - (row.length - 1) / 2) * ACROSS, y: y * DOWN + 4 })),
    ),
  );
  const arrows = $derived(
    boxes
      .filter(({ list }) => list === "scenes")
      .flatMap((from) =>
        leads(draft, "scenes", from.id).map(({ list, id }) => {
          const to = boxes.find((box) => box.list === list && box.id === id)!;
          const [top, foot] = [from.y + HIGH, to.y + HIGH];
          if (to.y - from.y === DOWN)
            return { d: `M${from.x} ${top}C${from.x} ${to.y} ${to.x} ${top} ${to.x} ${to.y - 2}` };
          if (to.y === from.y) return { d: `M${from.x} ${top}Q${(from.x + to.x) / 2} ${top + 36} ${to.x} ${foot + 2}` };
          // Longer ways swing out to the side: onward to the left, and back to the right.
          const side = to.y < from.y ? 1 : -1;
          const [a, b] = [from.x + (side * WIDE) / 2, to.x + side * (WIDE / 2 + 2)];
          const [ay, by] = [from.y + HIGH / 2, to.y + HIGH / 2];
          return { d: `M${a} ${ay}C${a + side * 55} ${ay} ${b + side * 55} ${by} ${b} ${by}`, back: side > 0 };
        }),
      ),
  );
</script>

<div class="scroll" role="group" aria-label="What leads where">
  <div class="chart" style:width="{width}px">
    <svg {width} height={rows.length * DOWN - 24} aria-hidden="true">
      <marker id="arrow" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="6" markerHeight="6" orient="auto">
        <path d="M0 0L8 4L0 8z" fill="var(--faint)" />
      </marker>
      {#each arrows as { d, back }, index (index)}<path
          class={["arrow", { back }]}
          {d}
          marker-end="url(#arrow)"
        />{/each}
    </svg>
    {#each boxes as { list, id, name, icon, x, y } (`${list}.${id}`)}
      <button
        class={["button", list, { bad: draft.mistakesAt([list, id]).length }]}
        style:left="{x - WIDE / 2}px"
        style:top="{y}px"
        style:width="{WIDE}px"
        style:height="{HIGH}px"
        onclick={() => (draft.opened = [list, id])}
      >
        <Icon name={icon} /> <span>{name}</span>
      </button>
    {/each}
  </div>
</div>

<style>
  .scroll {
    overflow-x: auto;
  }
  .chart {
    position: relative;
    margin: auto;
  }
  .arrow {
    fill: none;
    stroke: var(--faint);
    stroke-width: 1.5;
  }
  .back {
    stroke-dasharray: 4 4;
  }
  .button {
    position: absolute;
    padding: 2px 8px;
    overflow: hidden;
    font-size: 0.88em;
    line-height: 1.05;
  }
  .endings {
    border-radius: 99px;
  }
  .bad {
    border-color: var(--bad);
    color: var(--bad);
  }
</style>
