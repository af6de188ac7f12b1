<script lang="ts">
  import { GAMES } from "../games";
  import Icon from "../ui/Icon.svelte";
  import type { DungeonListing, MapListing } from "../wire";
  import { loadPicture } from "./pictures";

  let { map, open }: { map: MapListing | DungeonListing; open: () => void } = $props();

  let url = $state<string>();
  $effect(() => loadPicture("picture" in map ? map.picture : "", true, (picture) => (url = picture?.url)));
</script>

<button class="panel stack" onclick={open}>
  <span class="art">
    {#if url}<img src={url} alt="" />{:else}<Icon
        name={"game" in map ? "dungeon-gate" : "treasure-map"}
        size="64px"
      />{/if}
  </span>
  <strong class="story">{map.name}</strong>
  <span class="faint">{"game" in map ? GAMES[map.game].title : `${map.columns} by ${map.rows} squares`}</span>
</button>

<style>
  button {
    gap: 2px;
    width: 100%;
    height: 100%;
  }
  button:hover {
    border-color: var(--accent);
  }
  .art {
    display: grid;
    place-items: center;
    width: 100%;
    height: 150px;
    margin-bottom: 6px;
    overflow: hidden;
    border-radius: 8px;
    background: var(--floor);
    color: var(--faint);
  }
  img {
    width: 100%;
    height: 150px;
    object-fit: cover;
  }
</style>
