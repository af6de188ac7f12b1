<script lang="ts">
  import { isDrawable } from "../../adventurers/sketch/sketch";
  import type { Path } from "../data";
  import { useDraft } from "../draft.svelte";
  import GridPainter from "../painters/GridPainter.svelte";
  import HexPainter from "../painters/HexPainter.svelte";
  import Mistakes from "./Mistakes.svelte";
  import Fields from "./Fields.svelte";

  /** This shows an entry or one of its scenes, with its map if it has one, and its form. */
  let { part, path, omit }: { part: string; path: Path; omit: string[] } = $props();

  const GRID = ["map", "key", "walls", "portals", "lights", "picture"];
  const HEXES = ["map", "places", "start"];
  const draft = useDraft();
  const has = (names: string[]) =>
    names.filter((name) => draft.layouts[part].blanks.some((blank) => blank.name === name));
  const drawn = $derived(has(["map"]).length ? has(has(["places"]).length ? HEXES : GRID) : []);
  const Painter = $derived(drawn.includes("places") ? HexPainter : GridPainter);
  const sketched = $derived(part === "KeyedDungeon" && isDrawable(draft.get(path)) ? ["rooms", "doors"] : []);
</script>

<Mistakes {path} />
{#if drawn.length}<Painter {path} {drawn} />{/if}
{#if sketched.length}
  {#await import("../../adventurers/sketch/PackSketch.svelte") then { default: PackSketch }}<PackSketch />{/await}
{/if}
<Fields {part} {path} omit={[...omit, ...drawn, ...sketched]} />
