<script lang="ts">
  import Gauge from "./Gauge.svelte";

  /** This gauges an entry of a draft `pack`, or one `band` of it if it is an adventure, for the usual party. */
  type Props = { game: string; pack: string; kind: string; id: string; band?: string; table?: string };
  let { game, pack, kind, id, band, table }: Props = $props();

  const LEVELS = [1, 2, 3, 4, 5];
  let level = $state<number | null>(null);
  const setup = $derived(band ? { encounter: `${id}/${band}` } : null);
</script>

<section class="stack" aria-label="How hard it is">
  <Gauge order={{ game, table, pack, kind, id, level, setup }} named />
  <div class="row">
    <label for="gauged-party">Gauge it for</label>
    <select id="gauged-party" bind:value={level}>
      <option value={null}>The usual party</option>
      {#each LEVELS as number (number)}<option value={number}>A party of level {number}</option>{/each}
    </select>
  </div>
</section>
