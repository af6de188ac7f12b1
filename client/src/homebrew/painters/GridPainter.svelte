<script lang="ts">
  import { lookWritten } from "../../looks/written";
  import Picture from "../../maps/Picture.svelte";
  import { compendium } from "../../multiverse/compendium";
  import { xy } from "../../multiverse/map/squares";
  import Terrain from "../../multiverse/map/Terrain.svelte";
  import Viewport from "../../multiverse/map/Viewport.svelte";
  import { iconUrl } from "../../ui/icons";
  import type { OpenPack } from "../../wire";
  import { copyOf, listOf, pairsOf, type Data, type Path } from "../data";
  import { useDraft } from "../draft.svelte";
  import Mistakes from "../forms/Mistakes.svelte";
  import Fields from "../forms/Fields.svelte";
  import Pick from "../forms/Pick.svelte";
  import { ask, trying } from "../library/library";
  import Brush from "./Brush.svelte";
  import { Drawing, steer, type Cell } from "./drawing";
  import MapSize from "./MapSize.svelte";
  import { erasableLines, withLines, withoutLines } from "./walls";

  /**
   * This paints the map of an encounter or, further down an entry, of a site. `drawn` are the fields that it looks
   * after.
   */
  let { path, drawn }: { path: Path; drawn: string[] } = $props();

  const [THIN_WALL, ERASER] = ["thin_wall", "erase_walls"];
  const HINTS: Record<string, string> = {
    [THIN_WALL]: "Drag from one corner to another.",
    [ERASER]: "Tap a door, or drag over both sides of a thin wall.",
  };
  const draft = useDraft();
  const { terrains } = compendium;
  const { pack, schema, others, unopened } = draft.workspace;
  const drawing = $derived(new Drawing(draft, path));
  const { plan, rows, features } = $derived(drawing);
  const site = $derived(path.length > 0);
  const key: Record<string, Data> = $derived(Object.fromEntries(pairsOf(plan.key)));
  const ground = $derived(rows.map((row) => [...row].map(under).join("")).join("\n"));
  const maps: Data[] = $derived(
    [pack, ...others]
      .flatMap(({ entries }) => entries.encounters ?? [])
      .concat(schema.maps, schema.built_in.encounters),
  );
  let brush = $state("");
  let style = $state("free");
  let cursor = $state<Cell>([0, 0]);

  const under = (sign: string) => (sign in terrains ? sign : key[sign]?.secret_door ? "#" : ".");
  const lines = (kind: string) =>
    listOf(plan.portals).flatMap((portal) => (portal.kind === kind ? listOf(portal.lines) : []));
  const find = (kind: string, id: string): Data =>
    [...draft.own(kind), ...schema.built_in[kind]].find((entry) => entry.id === id);

  function token(sign: string) {
    const placing = key[sign];
    const feature = features.find(({ at }) => at === sign);
    if (sign === "@") return { name: "Heroes start", icon: "boot-prints", tone: "friend", span: 1 };
    if (!placing) return { name: feature?.name ?? sign, icon: feature?.icon ?? "help", tone: "gold", span: 1 };
    const thing = placing.creature ? find("creatures", placing.creature) : find("hazards", placing.hazard);
    const band = draft.entry.bands?.[placing.band]?.name;
    return {
      name:
        (thing?.name ?? (placing.secret_door ? "Secret door" : "Unknown")) +
        (band ? ` (${band})` : "") +
        (placing.heroes > 1 ? `, for ${placing.heroes}+` : ""),
      icon: thing?.icon ?? (placing.secret_door ? "secret-door" : "help"),
      tone: !placing.creature ? "faint" : (placing.side ?? "adversaries") === "adversaries" ? "bad" : "good",
      span: compendium.squares_across[thing?.size] ?? 1,
    };
  }

  /** Strokes go to the server one at a time, since what each erases depends on what the last one left. */
  let erasing: Promise<unknown> = Promise.resolve();

  async function erase(target: Drawing, squares: Cell[]) {
    const doors = squares.filter(([x, y]) => "+'".includes(target.rows[y][x]));
    if (doors.length) return target.paint(doors, ".");
    const asked = erasableLines(target.plan);
    const indexes = await ask<number[]>("/eraser", { lines: asked, squares });
    if (!indexes.length) return;
    const left = withoutLines(
      target.plan,
      indexes.map((index) => asked[index]),
    );
    for (const [name, list] of Object.entries(left)) draft.set([...target.path, name], list.length ? list : undefined);
  }

  async function addWall(target: Drawing, line: number[]) {
    const pieces = await ask<number[][]>("/wall", { line });
    draft.set([...target.path, "walls"], withLines(listOf(target.plan.walls), pieces));
  }

  function drawWall(line: number[]) {
    const target = drawing;
    erasing = erasing.then(() => trying(() => addWall(target, line)));
  }

  function paint(cells: Cell[]) {
    const [[x0, y0], [x1, y1]] = [cells[0], cells.at(-1)!];
    const feature = features.find(({ path }) => String(path) === brush);
    if (feature) return place(feature.path, feature.at, [x1, y1]);
    const boxed = ([x, y]: Cell) => (x - x0) * (x - x1) <= 0 && (y - y0) * (y - y1) <= 0;
    if (brush === ERASER) {
      const everyCell = rows.flatMap((row, y) => [...row].map((_, x): Cell => [x, y]));
      const [squares, target] = [style === "free" ? cells : everyCell.filter(boxed), drawing];
      erasing = erasing.then(() => trying(() => erase(target, squares)));
      return;
    }
    if (!(brush in terrains || brush in key || brush === "@")) return;
    if (style === "free" || !(brush in terrains)) return drawing.paint(cells, brush);
    drawing.redraw((x, y, old) => {
      if (!boxed([x, y])) return old!;
      if (style === "box") return brush;
      return [x0, x1].includes(x) || [y0, y1].includes(y) ? "#" : brush === "#" ? "." : brush;
    });
  }

  /** Features that are put in one square share its letter. */
  function place(feature: Path, was: string, [x, y]: Cell) {
    const shared = features.some(({ at }) => at === rows[y][x]);
    const letter = shared ? rows[y][x] : drawing.freeLetter("F");
    const vacated = was !== letter && features.filter(({ at }) => at === was).length === 1 && !(was in key);
    drawing.redraw((atX, atY, old) => (atX === x && atY === y ? letter : vacated && old === was ? "." : old!));
    draft.set([...feature, "at"], letter);
  }

  function stock(name: string, placing: Data) {
    brush = drawing.freeLetter(name);
    draft.set([...path, "key", brush], placing);
  }

  function unstock() {
    const sign = brush;
    drawing.redraw((x, y, old) => (old === sign ? under(sign) : old!));
    draft.set([...path, "key", sign]);
    brush = "";
  }

  async function startFrom(index: string) {
    const closed = [...unopened][+index - maps.length];
    const opened = closed && (await trying(() => ask<OpenPack>(`/packs/${closed.id}`)));
    const map: Data | undefined = maps[+index] ?? opened?.entries.encounters?.[0];
    if (!map) return;
    for (const name of [...drawn, "dark", "charted"]) draft.set([...path, name], map[name] && copyOf(map[name]));
    drawing.paint([], "");
  }
</script>

<section class="stack" aria-label="Map">
  <div class="row sideways" role="group" aria-label="Ground">
    <Brush id="" label="Look around" icon="hand" bind:held={brush} />
    {#each Object.values(terrains) as { value, label, icon, note } (value)}
      <Brush id={value} {label} {icon} {note} bind:held={brush} />
    {/each}
  </div>
  <div class="row">
    <Brush id={THIN_WALL} label="Thin wall" icon="brick-wall" bind:held={brush} />
    <Brush id={ERASER} label="Erase walls" icon="broken-wall" bind:held={brush} />
    <span class="faint">
      {HINTS[brush] ?? "In play, a door opens the thin wall beside it."}
    </span>
  </div>
  <div class="row stock" role="group" aria-label="On the map">
    {#each ["@", ...Object.keys(key)] as sign (sign)}
      <Brush id={sign} label={token(sign).name} icon={token(sign).icon} bind:held={brush} />
    {/each}
    {#each features as { path, name, icon } (String(path))}
      <Brush id={String(path)} label={name} {icon} note="Tap a square to put it there" bind:held={brush} />
    {/each}
  </div>
  <div class="row">
    <Pick label="Add a creature" options={draft.options("creatures")} pick={(id) => stock(id, { creature: id })} />
    <Pick label="Add a hazard" options={draft.options("hazards")} pick={(id) => stock(id, { hazard: id })} />
    {#if site}<button class="button" onclick={() => stock("S", { secret_door: 12 })}>+ Secret door</button>{/if}
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div
    class="canvas"
    role="application"
    aria-label="The map. Arrow keys move, and Space paints."
    tabindex="0"
    style:aspect-ratio={rows[0].length / rows.length}
    onkeydown={(event) => (cursor = steer(event, cursor, rows, (cell) => paint([cell])))}
  >
    <Viewport
      width={rows[0].length}
      height={rows.length}
      tap={(square) => (brush = rows[xy(square)[1]][xy(square)[0]] in key ? rows[xy(square)[1]][xy(square)[0]] : "")}
      stroke={brush ? (squares) => paint(squares.map(xy) as Cell[]) : undefined}
      nib={style !== "free" && (brush in terrains || brush === ERASER) ? "box" : "fine"}
      line={brush === THIN_WALL ? drawWall : undefined}
    >
      <Picture hash={plan.picture}>
        {#snippet children(pictured)}
          <Terrain
            {ground}
            look={lookWritten(plan.look)}
            walls={[...listOf(plan.walls), ...lines("wall")]}
            windows={lines("window")}
            {pictured}
          />
        {/snippet}
      </Picture>
      {#each drawing.marks(terrains) as { x, y, sign } (`${x},${y}`)}
        {const { name, icon, tone, span } = $derived(token(sign))}
        <g transform="translate({x} {y}) scale({span})" color="var(--{tone})" opacity={key[sign]?.hidden ? 0.6 : 1}>
          <title>{name}</title>
          <circle cx="0.5" cy="0.5" r="0.44" />
          <use href={iconUrl(icon)} x="0.19" y="0.19" width="0.62" height="0.62" />
        </g>
      {/each}
      <rect class="cursor" x={cursor[0]} y={cursor[1]} width="1" height="1" />
    </Viewport>
  </div>
  <div class="row">
    <div class="row" role="group" aria-label="How a drag paints">
      <Brush id="free" label="Freehand" icon="paint-brush" bind:held={style} />
      <Brush id="box" label="Box" icon="square" note="From corner to corner" bind:held={style} />
      <Brush id="room" label="Walled room" icon="stone-wall" note="From corner to corner" bind:held={style} />
    </div>
    <span class="grow"></span>
    {#if !plan.picture}<MapSize {drawing} most={100} sign="#" />{/if}
    <Pick
      label="Start from a map"
      options={[...maps, ...unopened].map(({ name }, index) => ({ value: String(index), label: name, group: "" }))}
      pick={startFrom}
    />
  </div>
  {#each drawn as name (name)}<Mistakes path={[...path, name]} deep />{/each}
  {#if brush in key}
    <div class="panel stack" role="group" aria-label={token(brush).name}>
      <div class="row">
        <h3 class="grow">{token(brush).name}</h3>
        <button class="button" onclick={unstock}>Take it off the map</button>
      </div>
      <p class="faint">Tap the squares where it goes. To set some of them apart, add it again.</p>
      <Fields part="Placing" path={[...path, "key", brush]} omit={site ? [] : ["band", "secret_door"]} />
    </div>
  {/if}
</section>

<style>
  .stock {
    max-height: 132px;
    overflow-y: auto;
  }
  .canvas {
    position: relative;
    width: 100%;
    min-height: 260px;
    max-height: 62dvh;
    overflow: hidden;
    border: 1px solid var(--rule);
    border-radius: 10px;
    background: var(--page);
  }
  circle {
    fill: var(--raised);
    stroke: currentColor;
    stroke-width: 0.07;
  }
  .cursor {
    fill: none;
    stroke-width: 0.12;
  }
  .canvas:focus-visible .cursor {
    stroke: var(--accent);
  }
</style>
