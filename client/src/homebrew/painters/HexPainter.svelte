<script lang="ts">
  import { pointsAlong, type Point } from "../../mapTools/strokes";
  import { HEX, middle, RISE, TINTS } from "../../multiverse/campaign/hexes";
  import { compendium } from "../../multiverse/compendium";
  import { ROW } from "../../multiverse/map/squares";
  import { iconUrl } from "../../ui/icons";
  import { pairsOf, type Data, type Path } from "../data";
  import { useDraft } from "../draft.svelte";
  import Mistakes from "../forms/Mistakes.svelte";
  import Fields from "../forms/Fields.svelte";
  import Brush from "./Brush.svelte";
  import { Drawing, steer, type Cell } from "./drawing";
  import MapSize from "./MapSize.svelte";

  /** This paints a region. `drawn` are the fields that it looks after. */
  let { path, drawn }: { path: Path; drawn: string[] } = $props();

  const draft = useDraft();
  const { lands } = compendium;
  const drawing = $derived(new Drawing(draft, path));
  const { plan, rows, features } = $derived(drawing);
  const places: Record<string, Data> = $derived(Object.fromEntries(pairsOf(plan.places)));
  let brush = $state("");
  let cursor = $state<Cell>([0, 0]);

  const landOf = (sign: string): string => (sign in places ? (places[sign].terrain ?? ".") : sign);

  function paint([x, y]: Cell) {
    const sign = rows[y][x];
    if (brush in lands && sign in places) draft.set([...path, "places", sign, "terrain"], brush);
    else if (brush in lands) drawing.paint([[x, y]], brush);
    else if (sign in places) brush = sign;
    else if (brush in places) {
      drawing.move(brush, [x, y], landOf(brush));
      draft.set([...path, "places", brush, "terrain"], sign);
    }
  }

  const STEP_PIXELS = 6;
  let last: Point = [0, 0];

  // A finger keeps reporting the hex where it came down, so ask what is under it now, and all the way since last time.
  function point(event: PointerEvent) {
    const [now, down]: [Point, boolean] = [[event.clientX, event.clientY], event.type === "pointerdown"];
    const passed = down ? [now] : event.buttons && brush in lands ? pointsAlong(last, now, STEP_PIXELS) : [];
    last = now;
    const hexes = passed.map((at) => document.elementFromPoint(...at)?.closest<SVGElement>("[data-hex]")?.dataset.hex);
    for (const hex of new Set(hexes)) if (hex) paint(JSON.parse(hex));
  }

  function found() {
    brush = drawing.freeLetter("P");
    draft.set([...path, "places", brush], { name: "A new place", icon: "village" });
  }

  function raze() {
    const [sign, land] = [brush, landOf(brush)];
    drawing.redraw((x, y, old) => (old === sign ? land : old!));
    draft.set([...path, "places", sign]);
    brush = "";
  }
</script>

<section class="stack" aria-label="Map">
  <div class="row sideways" role="group" aria-label="Land">
    <Brush id="" label="Look around" icon="hand" bind:held={brush} />
    {#each Object.values(lands) as { value, label, icon, note } (value)}
      <Brush id={value} {label} {icon} {note} bind:held={brush} />
    {/each}
  </div>
  <div class="row" role="group" aria-label="Places">
    {#each pairsOf(places) as [sign, { name, icon }] (sign)}<Brush
        id={sign}
        label={name}
        {icon}
        bind:held={brush}
      />{/each}
    <button class="button" onclick={found}>+ Add a place</button>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div
    class="canvas"
    role="application"
    aria-label="The region. Arrow keys move, and Space paints."
    tabindex="0"
    style:touch-action={brush in lands ? "none" : "auto"}
    onpointerdown={point}
    onpointerenter={({ clientX, clientY }) => (last = [clientX, clientY])}
    onpointermove={point}
    onkeydown={(event) => (cursor = steer(event, cursor, rows, paint))}
  >
    <svg
      viewBox="-0.3 0 {rows[0].length + 1.1} {rows.length * RISE + 0.6}"
      style:min-width="{rows[0].length * 32}px"
      style:max-width="{rows[0].length * 80}px"
    >
      {#each rows as row, y (y)}
        {#each row as sign, x (x)}
          <g transform="translate({middle(y * ROW + x)})" data-hex="[{x},{y}]">
            <path d={HEX} fill={TINTS[landOf(sign)] ?? "var(--floor)"} />
            {#if sign in places}<circle r="0.36" class={{ start: sign === plan.start }} />{/if}
            <use
              class={{ place: sign in places }}
              href={iconUrl(places[sign]?.icon ?? lands[sign]?.icon ?? "help")}
              x="-0.26"
              y="-0.26"
              width="0.52"
              height="0.52"
            />
          </g>
        {/each}
      {/each}
      {#each drawing.marks(lands) as { x, y, sign } (`${x},${y}`)}
        <text transform="translate({middle(y * ROW + x)}) translate(0 0.6) scale(0.012)">{places[sign]?.name}</text>
      {/each}
      <path class="cursor" d={HEX} transform="translate({middle(cursor[1] * ROW + cursor[0])})" />
    </svg>
  </div>
  <div class="row"><MapSize {drawing} most={30} sign="." /></div>
  {#each drawn as name (name)}<Mistakes path={[...path, name]} deep />{/each}
  {#if brush in places}
    <div class="panel stack" role="group" aria-label="The place">
      <div class="row">
        <h3 class="grow">{places[brush].name}</h3>
        <button class="button" aria-pressed={plan.start === brush} onclick={() => draft.set([...path, "start"], brush)}>
          The party starts here
        </button>
        <button class="button" onclick={raze}>Take it off the map</button>
      </div>
      <p class="faint">Tap the hex where it lies.</p>
      <Fields part="Place" path={[...path, "places", brush]} omit={["terrain"]} />
      {#each features as { path, name, at } (String(path))}
        <label class="row">
          <input
            type="checkbox"
            checked={at === brush}
            onchange={() => draft.set([...path, "at"], at === brush ? undefined : brush)}
          />
          Only here: {name}
        </label>
      {/each}
    </div>
  {/if}
</section>

<style>
  .canvas {
    overflow: auto;
    border-radius: 10px;
    user-select: none;
  }
  svg {
    display: block;
    margin: auto;
    color: #2b211899;
  }
  path {
    stroke: #2b211866;
    stroke-width: 0.025;
  }
  circle {
    fill: var(--raised);
  }
  .start {
    stroke: var(--friend);
    stroke-width: 0.1;
  }
  .place {
    color: var(--accent);
  }
  text {
    font: 700 20px var(--book);
    text-anchor: middle;
    fill: var(--ink);
    paint-order: stroke;
    stroke: var(--paper);
    stroke-width: 5;
    pointer-events: none;
  }
  .cursor {
    display: none;
    fill: none;
    stroke: var(--accent);
    stroke-width: 0.1;
  }
  .canvas:focus-visible .cursor {
    display: block;
  }
</style>
