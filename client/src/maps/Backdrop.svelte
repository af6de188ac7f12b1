<script lang="ts">
  import { SvelteMap } from "svelte/reactivity";
  import { request } from "../api";
  import { keyFor } from "../keys";
  import { useTable } from "../table/connection.svelte";
  import { isReferee } from "../table/seats/seats";
  import type { MapView, PictureTile } from "../wire";
  import { backdrop } from "./backdrop.svelte";

  /**
   * This draws as much of the map's picture as this seat may see. Only the tiles that have changed are fetched again.
   */
  let { map }: { map: MapView } = $props();

  const RETRY_MS = 2000;
  const AT_ONCE = 4;
  /** Tiles overlap by a hair, or the dark would show between them. */
  const OVERLAP = 0.02;
  const table = useTable();
  const tiles = new SvelteMap<string, PictureTile & { url: string }>();
  const place = ({ x, y }: PictureTile) => `${x},${y}`;
  const source = $derived(map.picture && `${map.picture} ${table.screen && isReferee(table.screen)}`);
  const ground = $derived(map.terrain.join());
  let [busy, behind, era, retry] = [false, false, 0, 0];

  function drop(at: string) {
    URL.revokeObjectURL(tiles.get(at)?.url ?? "");
    tiles.delete(at);
  }

  async function fetchTile(tile: PictureTile, since: number) {
    const response = await request(`/tables/${table.id}/picture/${tile.tag}`, keyFor(table.id));
    const url = URL.createObjectURL(await response.blob());
    // A tile is decoded first, so that it does not blink as it is swapped.
    await Object.assign(new Image(), { src: url }).decode();
    if (since !== era) return URL.revokeObjectURL(url);
    drop(place(tile));
    tiles.set(place(tile), { ...tile, url });
  }

  async function catchUp(since: number) {
    const wanted = await table.fetch<PictureTile[]>("/picture");
    if (since !== era) return;
    backdrop.shown = wanted.length > 0;
    for (const at of [...tiles.keys()]) if (!wanted.some((tile) => place(tile) === at)) drop(at);
    const stale = wanted.filter((tile) => tiles.get(place(tile))?.tag !== tile.tag);
    const work = async () => {
      while (stale.length && since === era) await fetchTile(stale.shift()!, since);
    };
    const outcomes = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
    if (outcomes.some(({ status }) => status === "rejected")) throw new Error("A tile did not arrive.");
  }

  async function refresh() {
    behind = true;
    if (busy) return;
    busy = true;
    while (behind) {
      behind = false;
      clearTimeout(retry);
      const since = era;
      await catchUp(since).catch(() => since === era && (retry = window.setTimeout(refresh, RETRY_MS)));
    }
    busy = false;
  }

  function clear() {
    [era, behind, backdrop.shown] = [era + 1, false, false];
    clearTimeout(retry);
    [...tiles.keys()].forEach(drop);
  }

  $effect(() => (source ? clear : undefined));
  $effect(() => void (source && ground && refresh()));
</script>

<g class="backdrop">
  {#each tiles as [at, { x, y, side, url }] (at)}
    <image href={url} {x} {y} width={side + OVERLAP} height={side + OVERLAP} />
  {/each}
</g>
