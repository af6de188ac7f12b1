<script lang="ts">
  import { call, explain } from "../api";
  import { hostKey } from "../keys";
  import { loadCompendium } from "../multiverse/compendium";
  import Icon from "../ui/Icon.svelte";
  import Loading from "../ui/Loading.svelte";
  import Page from "../ui/Page.svelte";
  import Searchable from "../ui/Searchable.svelte";
  import type { DungeonDetail, DungeonListing, MapDetail, MapListing } from "../wire";
  import DungeonPreview from "./DungeonPreview.svelte";
  import DungeonWishes from "./DungeonWishes.svelte";
  import GridFitter from "./GridFitter.svelte";
  import MapCard from "./MapCard.svelte";
  import MapPreview from "./MapPreview.svelte";
  import {
    isOnePageDungeon,
    MOST_MEGABYTES,
    MOST_PIXELS,
    MOST_SIDE,
    MOST_WEBP_PIXELS,
    upload,
    type Grid,
    type Wishes,
  } from "./upload";

  type Listing = MapListing | DungeonListing;
  let maps = $state.raw<Listing[]>();
  let dungeon = $state.raw<DungeonDetail>();
  let unwished = $state.raw<File>();
  let opened = $state.raw<MapDetail>();
  let unruled = $state.raw<File>();
  let sent = $state<number>();
  let problem = $state("");
  let warnings = $state.raw<string[]>([]);

  async function attempt(work: () => Promise<unknown>) {
    problem = "";
    await work().catch((error) => (problem = explain(error)));
  }

  const terrains = loadCompendium();
  const list = () => attempt(async () => ([maps] = await Promise.all([call<Listing[]>("/maps", hostKey()), terrains])));
  const open = ({ pack, id }: Listing) => attempt(async () => show(await call(`/maps/${pack}/${id}`, hostKey())));
  const close = () => (([opened, dungeon, warnings] = [undefined, undefined, []]), list());

  function show(detail: MapDetail | DungeonDetail) {
    if ("entry" in detail) dungeon = detail;
    else opened = detail;
    [unruled, unwished, warnings] = [undefined, undefined, detail.warnings ?? []];
  }

  async function send(file: File, how?: Grid | Wishes) {
    sent = 0;
    await attempt(async () => show(await upload(file, how, (share) => (sent = share))));
    sent = undefined;
  }

  async function take(file?: File) {
    problem = "";
    if (!file || sent !== undefined) return;
    if (file.size > MOST_MEGABYTES << 20)
      problem = `The file is larger than ${MOST_MEGABYTES} MB. Export it with fewer pixels to a square.`;
    else if (file.size && file.type.startsWith("image/")) unruled = file;
    else if (await isOnePageDungeon(file)) unwished = file;
    else send(file);
  }

  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    take(input.files?.[0]);
    input.value = "";
  }

  function drop(event: DragEvent) {
    event.preventDefault();
    if (maps && !opened && !dungeon && !unruled && !unwished) take(event.dataTransfer?.files[0]);
  }

  list();
</script>

<svelte:document ondragover={(event) => event.preventDefault()} ondrop={drop} />

<Page title="Maps" icon="treasure-map">
  {#if problem}<p class="panel bad" role="alert">{problem}</p>{/if}
  {#if sent !== undefined}
    <label class="panel field">
      {sent < 1 ? `Sending the file: ${Math.round(sent * 100)}%` : "Laying out the map…"}
      {#if sent < 1}<progress value={sent}></progress>{:else}<progress></progress>{/if}
    </label>
  {/if}
  {#each warnings as warning (warning)}<p class="panel" role="status">{warning}</p>{/each}
  {#if opened}
    <MapPreview bind:map={opened} {close} />
  {:else if dungeon}
    <DungeonPreview {dungeon} {close} />
  {:else if unwished}
    <DungeonWishes
      name={unwished.name}
      busy={sent !== undefined}
      done={(wishes) => send(unwished!, wishes)}
      cancel={() => ([unwished, problem] = [undefined, ""])}
    />
  {:else if unruled}
    <GridFitter
      file={unruled}
      busy={sent !== undefined}
      done={(grid) => send(unruled!, grid)}
      cancel={(reason) => ([unruled, problem] = [undefined, reason])}
    />
  {:else if maps}
    <section class="panel stack">
      <p class="story">
        Bring in a battle map, and you can pick it at any Multiverse table. Players see only what they have explored.
      </p>
      <div class="row">
        <label class="button primary">
          <Icon name="treasure-map" /> Import a map
          <input type="file" disabled={sent !== undefined} onchange={choose} />
        </label>
        <span class="faint">or drop its file on this page</span>
      </div>
      <p class="faint">
        A Universal VTT file (.dd2vtt, .uvtt, .df2vtt) brings its walls, doors and lights. On a plain PNG, JPEG or WebP
        picture, you line the grid up. Up to {MOST_MEGABYTES} MB, {MOST_PIXELS.toLocaleString("en")} pixels and {MOST_SIDE}
        squares a side, or {MOST_WEBP_PIXELS.toLocaleString("en")} pixels for a WebP. The JSON of Watabou's One Page Dungeon
        becomes a dungeon for either game.
      </p>
    </section>
    <Searchable items={maps} nameOf={({ name }) => name} label="Search the maps" page={24}>
      {#snippet children(shown)}
        <ul>
          {#each shown as map (`${map.pack}/${map.id}`)}<li><MapCard {map} open={() => open(map)} /></li>{/each}
        </ul>
      {/snippet}
    </Searchable>
  {:else if !problem}
    <Loading text="Unrolling the maps…" />
  {/if}
</Page>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(220px, 42vw), 1fr));
    gap: 10px;
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
  .button {
    position: relative;
  }
  .button:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    opacity: 0;
    cursor: pointer;
  }
</style>
