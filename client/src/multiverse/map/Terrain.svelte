<script lang="ts">
  import { contours, grown, roughened, straight } from "../../looks/contours";
  import Layers from "../../looks/Layers.svelte";
  import { scatter } from "../../looks/props";
  import { darkMode } from "../../looks/scheme";
  import { groundStyleOf, PLAIN, VOID } from "../../looks/settings";
  import { firelight, softShade, squaresOf, withWalls } from "../../looks/shade";
  import { flame, mix, oval, rounded, type Layer } from "../../looks/shapes";
  import { steady } from "../../looks/steady.svelte";
  import { isMolten, terrainTiles } from "../../looks/terrainTiles";
  import Textures from "../../looks/Textures.svelte";
  import { wallLayers } from "../../looks/walls";
  import { backdrop } from "../../maps/backdrop.svelte";
  import { segments } from "../../maps/segments";
  import { iconUrl } from "../../ui/icons";
  import type { LookView, MapView } from "../../wire";
  import { compendium } from "../compendium";
  import { each, outline, ROW, runsOf, shape } from "./squares";

  /**
   * The rows come as one string, so that nothing is redrawn unless the ground has changed. With a `map`, the dark and
   * the edge of the unknown are drawn too, and ground that is out of sight is dimmed by `unseen`.
   */
  type Props = {
    ground: string;
    look?: LookView;
    map?: MapView;
    walls?: number[][];
    windows?: number[][];
    pictured?: boolean;
    unseen?: number;
  };
  let {
    ground,
    look = PLAIN,
    map,
    walls = map?.walls ?? [],
    windows = map?.windows ?? [],
    pictured = !!map?.picture && backdrop.shown,
    unseen = 0,
  }: Props = $props();

  const FILLS = { ":": "rubble", ";": "thicket", "~": "water", ",": "shallows", _: "pit", "!": "drop", "%&": "warded" };
  const PROP_SHARE = 0.1;
  const id = $props.id();
  const held = steady(() => look);
  const style = $derived(groundStyleOf(held(), darkMode.current));
  const tiles = $derived(terrainTiles(style));
  const rows = $derived(ground.split("\n"));
  const [width, height] = $derived([rows[0].length, rows.length]);
  const known = $derived(shape(runsOf(rows, "^ ")));
  const rock = $derived(runsOf(rows, "#"));

  /** Whatever is at the map's edge carries on past it, so no border is drawn there. */
  const borders = (signs: string) =>
    contours(width, height, (x, y) =>
      signs.includes(rows[Math.max(0, Math.min(height - 1, y))][Math.max(0, Math.min(width - 1, x))]),
    );
  const litter = $derived(pictured ? [] : scatter(squaresOf(rows, "."), style, PROP_SHARE));
  const rockFaces = $derived(pictured ? [] : wallLayers(borders("#"), style, `url(#${id}-wall)`));
  const banks: Layer[] = $derived.by(() => {
    const brink = straight(borders("_!"), -0.04);
    const pools = borders("~,");
    const shores = (by: number) => pools.map((loop) => rounded(roughened(grown(loop, by), style.seed, 0.06)));
    const lava = isMolten(style) ? borders("!") : [];
    return [
      ...softShade(lava, style.glow, 0.3, [0.05, 0.48]),
      ...(pictured ? [] : shores(0)).map((d) => ({ d, stroke: mix(style.floor, style.wall, 0.3), width: 0.2 })),
      ...shores(-0.12).map((d) => ({ d, stroke: "#eaf8ff", width: 0.045, opacity: style.dark ? 0.35 : 0.7 })),
      { d: brink, stroke: "#000000", width: 0.16, opacity: 0.55 },
    ];
  });

  const thinWalls = steady(() => walls);
  const unlit = steady(() => map?.unlit ?? []);
  const inSight = steady(() => map?.in_sight ?? []);
  const fires = $derived(pictured ? [] : firelight(rows, thinWalls(), style.glow, style.dark ? 0.6 : 0.75));
  const flames: Layer[] = $derived(
    squaresOf(rows, "*").flatMap(([x, y]) => [
      { d: oval(x + 0.5, y + 0.62, 0.38, 0.28), fill: "#2a1a14", stroke: "#6a4c34", width: 0.07 },
      {
        d: flame(x + 0.35, y + 0.74, 0.48) + flame(x + 0.65, y + 0.74, 0.55) + flame(x + 0.5, y + 0.78, 0.8),
        fill: mix(style.glow, style.ink, 0.12),
      },
      { d: flame(x + 0.5, y + 0.76, 0.48), fill: "#fffbe0" },
    ]),
  );
  function shade(runs: number[], among: boolean, color: string, opacity: number) {
    const squares = new Set(each(runs));
    const loops = withWalls(rows, (x, y) => squares.has(y * ROW + x) === among);
    return softShade(loops, color, opacity);
  }
  const darkness = $derived(unlit().length ? shade(unlit(), true, "#0c1230", 0.42) : []);
  const memory = $derived(unseen ? shade(inSight(), false, "#180f08", unseen) : []);
  const fogged = $derived(!!map && ground.includes(" "));
  const unknown = $derived(fogged ? softShade(borders(" "), VOID, 1, [0, pictured ? 0.25 : 0.48]) : []);
</script>

<defs>
  <Textures {id} {style} />
  <pattern id="{id}-grid" width="1" height="1" patternUnits="userSpaceOnUse">
    <path d="M0 1V0H1" fill="none" stroke={style.ink} stroke-opacity={style.dark ? 0.5 : 0.3} stroke-width="0.045" />
  </pattern>
  {#each Object.values(FILLS) as name (name)}
    <pattern id="{id}-{name}" width="1" height="1" patternUnits="userSpaceOnUse">
      <Layers layers={tiles[name]} />
    </pattern>
  {/each}
  <clipPath id="{id}-map"><rect {width} {height} /></clipPath>
</defs>
<g data-look={look.setting} clip-path="url(#{id}-map)">
  {#if !pictured}
    <path d={known} fill={style.floor} />
    <path d={known} fill="url(#{id}-floor)" />
  {/if}
  <Layers layers={litter} />
  <path d={known} fill="url(#{id}-grid)" />
  <Layers layers={fires} />
  {#each Object.entries(FILLS) as [signs, name] (name)}
    <path class={name} d={shape(runsOf(rows, signs))} fill="url(#{id}-{name})" fill-opacity={pictured ? 0.7 : 1} />
  {/each}
  <Layers layers={banks} />
  <Layers layers={rockFaces} />
  {#if pictured}
    <path d={shape(rock)} fill={VOID} fill-opacity="0.25" />
    <path class="edge pictured" d={outline(rock)} />
  {/if}
  <Layers layers={unknown} />
  <g style:--wall={style.dark ? style.rim : style.ink}>
    <path class={["edge", "thin", { pictured, fogged }]} d={segments(walls)} />
  </g>
  <path class="edge thin window" d={segments(windows)} />
  <path class={["shut", { pictured }]} d={shape(runsOf(rows, "+"))} />
  {#each squaresOf(rows, "=>") as [x, y] (`${x},${y}`)}
    <rect
      class={[rows[y][x] === "=" ? "crate" : "way-out", { pictured }]}
      x={x + 0.1}
      y={y + 0.1}
      width="0.8"
      height="0.8"
      rx="0.08"
    />
  {/each}
  {#each Object.entries({ "+": "door", "'": "open", "=": "cover", ">": "exit" }) as [sign, name] (sign)}
    {#each squaresOf(rows, sign) as [x, y] (`${x},${y}`)}
      <use
        class={[name, { pictured }]}
        href={iconUrl(compendium.terrains[sign].icon!)}
        x={x + 0.1}
        y={y + 0.1}
        width="0.8"
        height="0.8"
      />
    {/each}
  {/each}
  <Layers layers={flames} />
  <Layers layers={darkness} />
  <Layers layers={memory} />
  <!-- The dark has tinted the unknown too, which should be one color. -->
  {#if darkness.length && !pictured}<Layers layers={unknown.slice(0, 2)} />{/if}
</g>

<style>
  .edge {
    fill: none;
    stroke-linecap: square;
  }
  .thin {
    stroke: var(--wall);
    stroke-width: 0.14;
    stroke-linecap: round;
  }
  .edge.pictured {
    stroke: #16110c;
    stroke-width: 0.09;
  }
  /* Against fog, it stands in for the part of the painted wall that was masked away. */
  .pictured.fogged {
    stroke: #574e42;
    stroke-width: 0.2;
  }
  .window {
    stroke: #58b4e8;
    stroke-width: 0.08;
  }
  .shut {
    fill: #b9823f;
    stroke: #2b1a0a;
    stroke-width: 0.06;
  }
  .shut.pictured {
    fill: #d9a566;
    fill-opacity: 0.55;
    stroke-width: 0.03;
  }
  .door {
    color: #2b1a0a;
  }
  .crate {
    fill: #3a2410;
    stroke: #0c081030;
    stroke-width: 0.14;
  }
  .cover {
    color: #c99a5c;
  }
  .open {
    color: var(--faint);
  }
  .open.pictured {
    color: #f7efdc;
    opacity: 0.55;
  }
  .way-out {
    fill: var(--paper);
    fill-opacity: 0.35;
  }
  .exit {
    color: var(--good);
    fill-opacity: 0.75;
  }
</style>
