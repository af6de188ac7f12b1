<script lang="ts">
  import type { HexView } from "../../wire";
  import { TINTS } from "./hexes";
  import { glyphs, roads, wash, waters } from "./regionInk";

  /** This inks the land of a region on its parchment. What is unknown stays blank. */
  let { hexes }: { hexes: HexView[] } = $props();

  const id = $props.id();
  // The view is new at every move, but the land seldom is.
  const drawing = $derived(
    JSON.stringify(
      hexes.filter(({ land }) => land).map(({ hex, land, unseen, place }) => ({ hex, land, unseen, place: !!place })),
    ),
  );
  const lands: { hex: number; land: string; unseen: boolean; place: boolean }[] = $derived(JSON.parse(drawing));
  const seen = $derived(lands.filter(({ unseen }) => !unseen));
  const unseen = $derived(new Set(lands.filter(({ unseen }) => unseen).map(({ hex }) => hex)));
  const { rivers, lakes } = $derived(waters(lands));
  const road = $derived(
    roads(
      lands,
      lands.filter(({ place }) => place).map(({ hex }) => hex),
    ),
  );
</script>

<defs>
  <filter id="{id}-bleed" x="-50%" y="-50%" width="200%" height="200%" filterUnits="userSpaceOnUse">
    <feGaussianBlur stdDeviation="0.14" />
  </filter>
  <filter id="{id}-shore" filterUnits="userSpaceOnUse">
    <feTurbulence type="fractalNoise" baseFrequency="2.4" numOctaves="3" />
    <feDisplacementMap in="SourceGraphic" scale="0.24" xChannelSelector="R" yChannelSelector="G" />
  </filter>
  <g id="{id}-tree">
    <path d="M0 0v-9" />
    <path class="leaf" d="M-7-7c-7-1-7-10-2-11c0-8 10-10 13-4c7-1 10 7 5 10c1 6-6 7-9 5c-2 2-6 2-7 0z" />
    <path class="fine" d="M3-10l3-3M5-15l2-2M-1-10l2-2" />
  </g>
  <g id="{id}-pine">
    <path d="M0 0v-6" />
    <path class="leaf dark" d="M-10-5l6-8h-3l5-7h-2l4-9l4 9h-2l5 7h-3l6 8z" />
  </g>
  <g id="{id}-hill">
    <path class="earth" d="M-25 0c8-4 13-21 25-21s17 16 26 21" />
    <path class="fine" d="M4-18l-2 5M8-16l-3 7M12-12l-3 8M15-8l-2 6M19-5l-1 4" />
  </g>
  <g id="{id}-peak">
    <path class="stone" d="M-34 0l14-22l5 3l14-33l11 21l5-3l19 34" />
    <path
      class="fine"
      d="M-1-52l-3 17l6 9l-5 12l5 13M3-41l-4 5M7-34l-6 6M12-29l-11 11M18-26l-17 17M22-19l-15 15M26-12l-10 10"
    />
  </g>
  <path id="{id}-grass" class="fine" d="M-2 0l-3-6M0 0v-8M2 0l4-6M9 1h1M-11 2h2" />
  <g id="{id}-reeds">
    <path d="M-3 0l-5-9M0 0v-14M3 0l5-10" />
    <path class="fine wet" d="M-15 2h30M-8 6h13M10 6h7" />
  </g>
</defs>
<g class="ink" aria-hidden="true">
  <g filter="url(#{id}-bleed)" opacity="0.5" stroke-width="1.1">
    {#each Object.entries(TINTS) as [sign, tint] (sign)}
      {#if sign !== "~"}<path d={wash(seen, sign)} stroke={tint} />{/if}
    {/each}
  </g>
  {#if rivers || lakes}
    <!-- A wide dark stroke under a narrower pale one leaves a line along the shore, and so for each ripple. -->
    <g filter="url(#{id}-shore)">
      <path d={rivers} stroke="var(--ink)" stroke-width="0.3" />
      <path d={lakes} stroke="var(--ink)" stroke-width="0.95" />
      <path d={rivers} stroke="var(--water)" stroke-width="0.25" />
      {#each [0.89, 0.72, 0.7, 0.48, 0.465] as width, index (width)}
        <path
          d={lakes}
          stroke={index % 2 ? "var(--ripple)" : "var(--water)"}
          stroke-width={width}
          fill="var(--water)"
        />
      {/each}
      <path d={rivers} stroke="var(--ripple)" stroke-width="0.015" stroke-dasharray="0.2 0.12" />
    </g>
  {/if}
  <path d={road} stroke="var(--ink)" stroke-width="0.115" />
  <path d={road} stroke="var(--parchment)" stroke-width="0.08" />
  <g class="cover">
    {#each glyphs(lands.filter(({ place }) => !place)) as { key, hex, shape, x, y, size } (key)}
      <use
        href="#{id}-{shape}"
        transform="translate({x} {y}) scale({size / 85})"
        opacity={unseen.has(hex) ? 0.4 : undefined}
      />
    {/each}
  </g>
</g>

<style>
  .ink {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }
  .cover {
    stroke: var(--ink);
    stroke-width: 1.7;
  }
  .fine {
    stroke-width: 1.1;
  }
  .wet {
    stroke: var(--ripple);
  }
  .leaf {
    fill: color-mix(in srgb, #6f9a4e 62%, var(--parchment));
  }
  .dark {
    fill: color-mix(in srgb, #3f7048 70%, var(--parchment));
  }
  .earth {
    fill: color-mix(in srgb, #b8924f 38%, var(--parchment));
  }
  .stone {
    fill: color-mix(in srgb, #8d8a88 30%, var(--parchment));
  }
</style>
