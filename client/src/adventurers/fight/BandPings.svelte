<script lang="ts">
  import MapLayer from "../../mapTools/MapLayer.svelte";
  import type { Point } from "../../mapTools/strokes";
  import ToolControl from "../../mapTools/ToolControl.svelte";
  import { MapTools } from "../../mapTools/tools.svelte";
  import { useTable } from "../../table/connection.svelte";
  import type { Snippet } from "svelte";

  /** This lets people ping the bands. Their widths differ from screen to screen, so a point is a band and a share of it. */
  let { places, children }: { places: number; children: Snippet } = $props();

  const tools = new MapTools(useTable(), () => "bands");
  let frame: HTMLElement;

  /** This gives each band's box, measured from the frame. */
  function bands() {
    const { left, top } = frame.getBoundingClientRect();
    return [...frame.querySelectorAll("section")]
      .map((band) => band.getBoundingClientRect())
      .map(({ x, y, width, height }) => ({ x: x - left, y: y - top, width, height }));
  }

  function project([along, down]: Point): Point {
    const place = Math.min(Math.floor(along), places - 1);
    const { x, y, width, height } = bands()[place];
    return [x + (along - place) * width, y + down * height];
  }

  function unproject([across, down]: Point): Point {
    const boxes = bands();
    const place = Math.max(
      0,
      boxes.findLastIndex(({ x }) => x <= across),
    );
    const { x, y, width, height } = boxes[place];
    return [place + (across - x) / width, (down - y) / height];
  }
</script>

<div bind:this={frame} data-map-frame>
  {@render children()}
  <svg aria-hidden="true"><MapLayer {tools} bounds={[0, 0, places, 1]} stride={[1, 0.2]} {project} {unproject} /></svg>
</div>
<ToolControl {tools} top={1} />

<style>
  div,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  svg {
    pointer-events: none;
  }
  /* The margin above the bands leaves room for the button. */
  div {
    --margin-end: 54px;
  }
</style>
