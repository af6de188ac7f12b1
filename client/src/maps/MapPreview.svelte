<script lang="ts">
  import { call, explain, Refused } from "../api";
  import { linkTo } from "../homebrew/library/library";
  import { play } from "../homebrew/library/playing";
  import { keyOf } from "../homebrew/unsaved";
  import { hostKey } from "../keys";
  import { WALL_TOOLS } from "../multiverse/map/rulings";
  import { shape } from "../multiverse/map/squares";
  import Terrain from "../multiverse/map/Terrain.svelte";
  import { grown, type Action } from "../multiverse/map/camera";
  import Viewport from "../multiverse/map/Viewport.svelte";
  import { warn } from "../notices.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import { iconUrl } from "../ui/icons";
  import type { MapChange, MapDetail, PortalView } from "../wire";
  import MapLayout from "./MapLayout.svelte";
  import Picture from "./Picture.svelte";
  import { segments } from "./segments";

  let { map = $bindable(), close }: { map: MapDetail; close: () => void } = $props();

  type Use = PortalView["use"];
  const USES: Record<Use, { name: string; color: string; text: string }> = {
    closed: { name: "Closed door", color: "#ffb02e", text: "It blocks steps and sight until it is opened." },
    open: { name: "Open door", color: "#6fe07a", text: "It can be walked through, and closed." },
    window: { name: "Window", color: "#58c8ff", text: "It blocks steps, but not sight." },
    wall: { name: "Wall", color: "#ff5d52", text: "It blocks steps and sight for good." },
  };
  const TAP_REACH = 0.7;
  const { listing, preview } = $derived(map);
  const path = $derived(`/maps/${listing.pack}/${listing.id}`);
  const ajar = $derived(preview.portals.flatMap(({ use }, index) => (use === "open" ? [index] : [])));
  let chosen = $state(0);
  const portal = $derived(preview.portals[chosen]);
  let action = $state.raw<Action>();
  let [moving, deleting] = $state([false, false]);
  let tool = $state("");

  function showPortal() {
    const { x, y } = portal;
    action = { key: String(chosen), needed: [grown([x, y, x, y], 2)], wanted: [], prompt: true };
  }

  type Failure = { changes: MapChange; reason: string };
  let failures = $state.raw<Failure[]>([]);
  let waiting = $state(0);
  /** This counts the times that the fields have gone back to what is saved. */
  let reverted = $state(0);
  const strokeOf = ({ wall, doors, erase }: MapChange) => wall ?? doors ?? erase;
  const subject = (changes: MapChange) => `${Object.keys(changes)} ${changes.switch?.portals ?? strokeOf(changes)}`;

  let saving = Promise.resolve();
  /**
   * This saves changes in the order in which they were made. One that fails is kept until it is made again or dropped.
   */
  function change(changes: MapChange) {
    const to = path;
    waiting++;
    saving = saving.then(async () => {
      let failed: Failure[] = [];
      try {
        map = await call(to, hostKey(), changes, "PATCH");
      } catch (error) {
        // A stroke that the map cannot take is a slip, with nothing to try again.
        if (error instanceof Refused && strokeOf(changes)) warn(error.message);
        else failed = [{ changes, reason: explain(error) }];
      }
      failures = [...failures.filter((failure) => subject(failure.changes) !== subject(changes)), ...failed];
      waiting--;
    });
  }

  const retry = () => failures.forEach(({ changes }) => change(changes));
  const drop = () => ([failures, reverted] = [[], reverted + 1]);
  const onceSaved = (leave: () => unknown) => saving.then(() => failures.length || leave());

  function tap(square: number, x: number, y: number) {
    const distances = preview.portals.map((portal) => Math.hypot(portal.x - x, portal.y - y));
    const nearest = Math.min(...distances);
    if (moving) change({ start: square });
    else if (nearest < TAP_REACH) chosen = distances.indexOf(nearest);
    moving = false;
  }

  const editor = $derived(`/homebrew${linkTo(listing.pack, keyOf("encounters", listing.id))}`);
  const remove = () => call(path, hostKey(), undefined, "DELETE").then(close, (error) => warn(explain(error)));
</script>

<MapLayout>
  {#snippet stage()}
    <Viewport
      width={listing.columns}
      height={listing.rows}
      {action}
      {tap}
      line={tool === "wall" ? (wall) => change({ wall }) : undefined}
      stroke={tool ? (squares) => change(tool === "door" ? { doors: squares } : { erase: squares }) : undefined}
    >
      <Picture hash={listing.picture}>
        {#snippet children(pictured)}<Terrain ground={preview.terrain.join("\n")} {pictured} />{/snippet}
      </Picture>
      <path d={shape(preview.cut_off.flatMap((square) => [square, 1]))} fill="#0b0806" opacity="0.55" />
      {#each preview.lights as [x, y, radius], index (index)}
        <circle cx={x + 0.5} cy={y + 0.5} r={radius} fill="#ffd76a" opacity="0.1" />
        <circle class="mark" cx={x + 0.5} cy={y + 0.5} r="0.3" fill="#ffd76a" />
        <use href={iconUrl("torch")} x={x + 0.28} y={y + 0.28} width="0.44" height="0.44" color="#2b2118" />
      {/each}
      <path class="line" d={segments(preview.walls)} stroke={USES.wall.color} stroke-width="0.08" />
      {#each preview.portals as { x, y, use, lines }, index (index)}
        <path class="line" d={segments(lines)} stroke={USES[use].color} stroke-width="0.14" />
        <circle class="mark" cx={x} cy={y} r="0.17" fill={USES[use].color} />
      {/each}
      {#if portal}<circle class="line" cx={portal.x} cy={portal.y} r="0.4" stroke="#fff" stroke-width="0.08" />{/if}
      <g transform="translate({preview.start})">
        <circle class="mark" cx="0.5" cy="0.5" r="0.45" fill="#f7efdc" />
        <use href={iconUrl("flying-flag")} x="0.2" y="0.2" width="0.6" height="0.6" color="#27506e" />
      </g>
    </Viewport>
  {/snippet}

  {#if portal}
    <section class="stack">
      <label class="field">
        Doors and windows: tap one on the map
        <select bind:value={chosen} onchange={showPortal}>
          {#each preview.portals as { use }, index (index)}
            <option value={index}>{index + 1} of {preview.portals.length}: {USES[use].name}</option>
          {/each}
        </select>
      </label>
      <div class="uses">
        {#each Object.entries(USES) as [use, { name, color }] (use)}
          <button
            class="button"
            aria-pressed={portal.use === use}
            onclick={() => change({ switch: { portals: [chosen], use: use as Use } })}
          >
            <span class="dot" style:background={color}></span>{name}
          </button>
        {/each}
      </div>
      <p class="faint">{USES[portal.use].text}</p>
      {#if ajar.length}
        <p class="faint">Map makers often save windows as open doors.</p>
        <button class="button" onclick={() => change({ switch: { portals: ajar, use: "window" } })}>
          Make every open door a window
        </button>
      {/if}
    </section>
  {/if}
  <section class="stack" aria-label="Walls and doors">
    <div class="row">
      {#each WALL_TOOLS as { id, name, icon } (id)}
        <button
          class="button tool"
          aria-pressed={tool === id}
          onclick={() => ([tool, moving] = [tool === id ? "" : id, false])}
        >
          <Icon name={icon} />
          {name}
        </button>
      {/each}
    </div>
    {#if tool}<p class="faint">{WALL_TOOLS.find(({ id }) => id === tool)?.hint}</p>{/if}
  </section>
  <section class="stack">
    <button class="button" aria-pressed={moving} onclick={() => ([moving, tool] = [!moving, ""])}>
      {moving ? "Tap where the party starts" : "Move the party's start"}
    </button>
    {#if preview.cut_off.length}
      <p class="faint">No walk from the flag leads to the shaded ground, even with every door opened.</p>
    {/if}
    {#key reverted}
      <label class="row">
        <input
          type="checkbox"
          checked={preview.dark}
          onchange={(event) => change({ dark: event.currentTarget.checked })}
        />
        Dark, except {preview.lights.length ? "near its lights" : "for what is carried"}
      </label>
    {/key}
  </section>
  <label class="field">
    Name
    {#key reverted}
      <input value={listing.name} maxlength="60" onchange={(event) => change({ name: event.currentTarget.value })} />
    {/key}
  </label>
  {#if map.held_back}<p class="bad">{map.held_back}</p>{/if}
  {#if failures.length}
    <div class="panel stack" role="alert" {@attach (panel) => panel.scrollIntoView({ block: "nearest" })}>
      <b class="bad">{failures.length > 1 ? `${failures.length} changes are` : "Your change is"} not saved.</b>
      {#each new Set(failures.map(({ reason }) => reason)) as reason (reason)}<p>{reason}</p>{/each}
      <div class="row">
        <button class="button primary" disabled={waiting > 0} onclick={retry}>Try again</button>
        <button class="button" disabled={waiting > 0} onclick={drop}>Leave the map as it was</button>
      </div>
    </div>
  {/if}
  {#if !map.held_back}
    <button
      class="button primary"
      disabled={failures.length > 0}
      onclick={() => onceSaved(() => play("multiverse", "encounters", listing.id, listing.pack, true))}
    >
      <Icon name="gavel" />
      <span>
        <b>Play on it now</b><br /><small>As Delve Master, with a ready party that friends can take over.</small>
      </span>
    </button>
  {/if}
  <button class="button" disabled={failures.length > 0} onclick={() => onceSaved(() => (location.href = editor))}>
    <Icon name="quill-ink" />
    <span><b>Prepare it first</b><br /><small>Place creatures and hazards, and paint walls.</small></span>
  </button>
  <div class="row">
    <button class="button" disabled={failures.length > 0} onclick={() => onceSaved(close)}>Done</button>
    <button class="button" onclick={() => (deleting = true)}>Delete…</button>
  </div>
  <!-- This comes last, so that a save cannot move a button from under a finger. -->
  <p class="faint">
    {listing.columns} by {listing.rows} squares.
    {#if waiting}Saving…{:else if !failures.length}It is saved{map.held_back
        ? ""
        : ", and new Multiverse tables list it among their fights"}.{/if}
  </p>
</MapLayout>

{#if deleting}
  <Dialog title="Delete {listing.name}?" icon="treasure-map" close={() => (deleting = false)}>
    <p>It cannot be brought back. Tables and adventures that already have this map keep it.</p>
    <div class="row"><button class="button primary" onclick={remove}>Delete the map</button></div>
  </Dialog>
{/if}

<style>
  .line {
    fill: none;
    stroke-linecap: round;
  }
  .mark {
    stroke: #2b2118;
    stroke-width: 0.04;
  }
  .tool {
    gap: 4px;
    padding-inline: 8px;
  }
  .uses {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }
  .dot {
    flex: none;
    width: 14px;
    height: 14px;
    border: 1px solid #2b2118;
    border-radius: 50%;
  }
</style>
