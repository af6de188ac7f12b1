<script lang="ts">
  import type { Layer } from "./shapes";

  /** This draws a picture's layers inside an SVG. */
  let { layers }: { layers: Layer[] } = $props();

  const id = $props.id();
  const colors = (kind: "glow" | "fade" | "haze") => new Set(layers.flatMap((layer) => layer[kind] ?? []));
  const named = (kind: string, color: string) => `${id}-${kind}-${color.slice(1, 7)}`;

  function paint(layer: Layer) {
    const kind = (["glow", "fade", "haze"] as const).find((kind) => layer[kind]);
    return kind ? `url(#${named(kind, layer[kind]!)})` : (layer.fill ?? "none");
  }
</script>

<g stroke-linecap="round" stroke-linejoin="round">
  {#each colors("glow") as color (color)}
    <radialGradient id={named("glow", color)}>
      {#each [1, 0.55, 0.25, 0.08, 0] as strength, step (step)}
        <stop offset={step / 4} stop-color={color} stop-opacity={strength} />
      {/each}
    </radialGradient>
  {/each}
  {#each ["fade", "haze"] as const as kind, turned (kind)}
    {#each colors(kind) as color (color)}
      <linearGradient id={named(kind, color)} x2="0" y1={turned} y2={1 - turned}>
        <stop stop-color={color} />
        <stop offset="1" stop-color={color} stop-opacity="0" />
      </linearGradient>
    {/each}
  {/each}
  <!-- Each paint has its own opacity, since that of a whole element takes a buffer to draw. -->
  {#each layers.filter(({ d }) => d) as layer, index (index)}
    <path
      d={layer.d}
      fill={paint(layer)}
      fill-opacity={layer.opacity}
      stroke={layer.stroke}
      stroke-width={layer.width}
      stroke-opacity={layer.opacity}
      transform={layer.transform}
    />
  {/each}
</g>
