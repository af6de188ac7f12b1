<script lang="ts">
  import { gistOf, type Choice } from "./choices";
  import Tiles from "./Tiles.svelte";

  /**
   * This shows as many choices as fit in some `rows`, with no scrolling. More has them all. With `keepLast`, the last
   * is always among them, since that is the one that declines.
   */
  let { of, rows, keepLast = false }: { of: Choice[]; rows: number; keepLast?: boolean } = $props();

  /** A tile needs this many rem across, or fewer if it has only a name. */
  const WIDTH = { full: 10.4, named: 6.9 };
  let width = $state(0);
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const isNamed = (choice: Choice) =>
    choice.kind === "offer"
      ? choice.offer.question.kind === "claim" || !gistOf(choice.offer.button)
      : choice.kind !== "route";
  const least = $derived(of.every(isNamed) ? WIDTH.named : WIDTH.full);
  const most = $derived(Math.max(rows > 1 ? 2 : 1, Math.floor(width / rem / least)));
  const shown = $derived.by(() => {
    const room = most * rows;
    return keepLast && of.length > room && room > 1 ? [...of.slice(0, room - 1), of.at(-1)!] : of.slice(0, room);
  });
  const columns = $derived(Math.ceil(shown.length / rows));
  /** The first tile takes up whatever room is left over. */
  const spare = $derived(columns * Math.ceil(shown.length / columns) - shown.length);
</script>

{#if of.length}
  <div
    class={["answers", { single: rows === 1, roomy: width / rem / columns > 16 }]}
    style:--columns={columns}
    style:--first={spare + 1}
    style:--count={of.length}
    style:flex-grow={rows}
    bind:clientWidth={width}
  >
    <Tiles of={shown} />
  </div>
{/if}

<style>
  .answers {
    display: grid;
    flex-basis: 0;
    grid-auto-rows: minmax(3.2rem, 1fr);
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 4px;
    min-width: 0;
  }
  .single {
    max-width: calc(var(--count) * 40rem);
  }
  .answers > :global(:first-child) {
    grid-column: span var(--first);
  }
  .answers > :global(.button:not(.tile)) {
    gap: 5px;
    padding: 1px 7px;
    font-size: 0.9rem;
    line-height: 1;
  }
  /* A tile on a phone has three lines in all, so a name that may need two leaves one for the gist. */
  :global(.dock:not(.wide)) .answers:not(.roomy) > :global(.long),
  .answers > :global(.longer) {
    --gist-lines: 1;
  }
  .roomy > :global(.tile) {
    gap: 9px;
    padding-inline: 11px;
    font-size: 1.05rem;
  }
  .roomy > :global(.tile small) {
    font-size: 0.86rem;
  }
</style>
