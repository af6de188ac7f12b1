<script lang="ts">
  import { call, explain } from "../api";
  import { hostKey } from "../keys";
  import { loadCompendium } from "../multiverse/compendium";
  import Icon from "../ui/Icon.svelte";
  import Loading from "../ui/Loading.svelte";
  import Page from "../ui/Page.svelte";
  import Searchable from "../ui/Searchable.svelte";
  import type { MapDetail, MapListing } from "../wire";
  import GridFitter from "./GridFitter.svelte";
  import MapCard from "./MapCard.svelte";
  import MapPreview from "./MapPreview.svelte";
  import { MOST_MEGABYTES, MOST_PIXELS, MOST_SIDE, MOST_WEBP_PIXELS, upload, type Grid } from "./upload";

  let maps = $state.raw<MapListing[]>();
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
  const list = () =>
    attempt(async () => ([maps] = await Promise.all([call<MapListing[]>("/maps", hostKey()), terrains])));
  const open = ({ pack, id }: MapListing) =>
    attempt(async () => (opened = await call(`/maps/${pack}/${id}`, hostKey())));

  async function send(file: File, grid?: Grid) {
    sent = 0;
    await attempt(async () => {
      opened = await upload(file, grid, (share) => (sent = share));
      [unruled, warnings] = [undefined, opened.warnings ?? []];
    });
    sent = undefined;
  }

  function take(file?: File) {
    problem = "";
    if (!file || sent !== undefined) return;
    if (file.size > MOST_MEGABYTES << 20)
      problem = `The file is larger than ${MOST_MEGABYTES} MB. Export it with fewer pixels to a square.`;
    else if (file.size && file.type.startsWith("image/")) unruled = file;
    else send(file);
  }

  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    take(input.files?.[0]);
    input.value = "";
  }

  function drop(event: DragEvent) {
    event.preventDefault();
    if (maps && !opened && !unruled) take(event.dataTransfer?.files[0]);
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
  {#if opened}
    {#each warnings as warning (warning)}<p class="panel" role="status">{warning}</p>{/each}
    <MapPreview bind:map={opened} close={() => (([opened, warnings] = [undefined, []]), list())} />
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
        squares a side, or {MOST_WEBP_PIXELS.toLocaleString("en")} pixels for a WebP.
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
