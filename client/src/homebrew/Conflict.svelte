<script lang="ts">
  import type { NewerEntry } from "../wire";
  import type { Data, Path } from "./data";

  /** This shows the fields that this draft and a later save have both changed, and the ways to settle them. */
  type Props = {
    newer: NewerEntry;
    where: (path: Path) => string;
    busy: boolean;
    adopt: (entry: Data) => void;
    copy: () => void;
  };
  let { newer, where, busy, adopt, copy }: Props = $props();

  const MOST_SHOWN = 8;

  function shown(value: Data, path: Path) {
    if (value === null) return "taken out";
    if (typeof value === "boolean") return value ? "yes" : "no";
    return typeof value === "object" || path.at(-1) === "map" ? "changed" : String(value).slice(0, 200);
  }
</script>

<section class="panel stack" role="alert" aria-label="Changed in two places">
  <h2 class="bad">This was also changed somewhere else</h2>
  <p>It was saved from another tab or page after this draft began. The two agree on everything but this:</p>
  {#each newer.conflicts.slice(0, MOST_SHOWN) as { path, mine, theirs }, index (index)}
    <p>
      <b>{where(path)}</b><br />
      <span class="faint">Here:</span>
      {shown(mine, path)}<br />
      <span class="faint">Saved:</span>
      {shown(theirs, path)}
    </p>
  {/each}
  {#if newer.conflicts.length > MOST_SHOWN}<p>And {newer.conflicts.length - MOST_SHOWN} more.</p>{/if}
  <div class="row">
    <button class="button primary" onclick={copy}>Keep both, with mine as a copy</button>
    <button class="button" disabled={busy} onclick={() => adopt(newer.mine)}>Use what is here</button>
    <button class="button" disabled={busy} onclick={() => adopt(newer.theirs)}>Use what is saved</button>
  </div>
</section>

<style>
  section {
    border-color: var(--bad);
    overflow-wrap: anywhere;
  }
</style>
