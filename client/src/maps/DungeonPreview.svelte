<script lang="ts">
  import { isDrawable, same, type Cell, type Sketch } from "../adventurers/sketch/sketch";
  import SketchChart from "../adventurers/sketch/SketchChart.svelte";
  import { call, explain } from "../api";
  import { GAMES } from "../games";
  import { listOf, pairsOf, type Data } from "../homebrew/data";
  import { linkTo } from "../homebrew/library/library";
  import { play } from "../homebrew/library/playing";
  import { keyOf } from "../homebrew/unsaved";
  import { hostKey } from "../keys";
  import { warn } from "../notices.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { DungeonDetail } from "../wire";
  import MapLayout from "./MapLayout.svelte";
  import SitePlan from "./SitePlan.svelte";

  /** This shows a dungeon of the library as its referee sees it. */
  let { dungeon, close }: { dungeon: DungeonDetail; close: () => void } = $props();

  const { pack, id, name, game } = $derived(dungeon.listing);
  const entry: Data = $derived(dungeon.entry);
  const keyed = $derived(game === "adventurers");
  const kind = $derived(keyed ? "dungeons" : "adventures");
  const site: Data = $derived(pairsOf(entry.scenes).find(([, scene]) => scene?.kind === "site" && scene.map)?.[1]);
  const sketch: Sketch = $derived({ rooms: listOf(entry.rooms), doors: listOf(entry.doors) });
  const cells = $derived(sketch.rooms.map(({ cell }) => cell));
  const placeOf = (cell: Cell) => cells.findIndex((other) => same(other, cell));
  const nameAt = (cell: Cell) =>
    sketch.rooms[placeOf(cell)].name || (placeOf(cell) ? `Room ${placeOf(cell) + 1}` : "The entry");
  let picked = $state.raw<Cell>();
  const chosen = $derived(picked ?? cells[0]);
  const notes: string[][] = $derived(
    keyed && isDrawable(entry)
      ? sketch.rooms.map(({ cell, found, notes }) => [nameAt(cell), `${found ?? ""} ${notes ?? ""}`.trim()])
      : listOf(site?.ways).map(({ label, at, upshot }) => [label, at && upshot?.text]),
  );
  let [deleting, opening] = $state([false, false]);

  async function open(referee: boolean) {
    if (opening) return;
    opening = true;
    await play(game, kind, id, pack, referee);
    opening = false;
  }

  const remove = () =>
    call(`/maps/${pack}/${id}`, hostKey(), undefined, "DELETE").then(close, (error) => warn(explain(error)));
</script>

<MapLayout>
  {#snippet stage()}
    {#if site}
      <SitePlan {site} />
    {:else if isDrawable(entry)}
      <div class="chart">
        <SketchChart {sketch} {cells} level={chosen[0]} {nameAt} {chosen} choose={(cell) => (picked = cell)} />
      </div>
    {/if}
  {/snippet}

  <h2>{name}</h2>
  <p class="story">{entry.hook ?? entry.text ?? ""}</p>
  {#if dungeon.held_back}
    <p class="bad">{dungeon.held_back}</p>
  {:else}
    <button class="button primary" onclick={() => open(true)}>
      <Icon name="gavel" />
      <span>
        <b>Run it</b><br /><small>As {GAMES[game].referee}, with a ready party that friends can take over.</small>
      </span>
    </button>
    <button class="button" onclick={() => open(false)}>
      <Icon name="three-friends" />
      <span><b>Play it</b><br /><small>In the party, under the automatic {GAMES[game].referee}.</small></span>
    </button>
  {/if}
  <a class="button" href="/homebrew{linkTo(pack, keyOf(kind, id))}">
    <Icon name="quill-ink" />
    <span><b>Prepare it first</b><br /><small>Change its rooms, notes and foes.</small></span>
  </a>
  {#if notes.some(([, text]) => text)}
    <section class="stack" aria-label="Notes">
      <h3>Yours until they are found</h3>
      {#each notes.filter(([, text]) => text) as [label, text], index (index)}<p><b>{label}:</b> {text}</p>{/each}
    </section>
  {/if}
  <div class="row">
    <button class="button" onclick={close}>Done</button>
    <button class="button" onclick={() => (deleting = true)}>Delete…</button>
  </div>
</MapLayout>

{#if deleting}
  <Dialog title="Delete {name}?" icon="cancel" close={() => (deleting = false)}>
    <p>It cannot be brought back. Tables that have it keep it.</p>
    <button class="button primary" onclick={remove}>Delete it</button>
  </Dialog>
{/if}

<style>
  .chart,
  .chart > :global(div) {
    height: 100%;
  }
</style>
