<script lang="ts">
  import { floorTile, TILE } from "./floors";
  import Layers from "./Layers.svelte";
  import type { GroundStyle } from "./settings";
  import { wallTile } from "./walls";

  /** This defines the patterns `{id}-floor` and `{id}-wall`, in squares. */
  let { id, style }: { id: string; style: GroundStyle } = $props();
</script>

<pattern id="{id}-floor" width={TILE} height={TILE} patternUnits="userSpaceOnUse">
  <Layers layers={floorTile(style.paving, style.seed, style.dark)} />
</pattern>
<pattern id="{id}-wall" width={TILE} height={TILE} patternUnits="userSpaceOnUse">
  <Layers layers={wallTile(style)} />
</pattern>
