<script lang="ts">
  import Page from "../../story/Page.svelte";
  import type { AdventureView, RegionView } from "../../wire";
  import Clocks from "./Clocks.svelte";
  import HexMap from "./HexMap.svelte";
  import Whereabouts from "./Whereabouts.svelte";

  /** This is the stage of a journey: the region's map on a table, and a page that tells of the road. */
  let { journey, region, leader }: { journey: AdventureView; region: RegionView; leader: string } = $props();
</script>

<section aria-label="The land" data-stage>
  <div class="table-top">
    <div class="map"><HexMap {region} {leader} /></div>
    <div class="told">
      <div class="clocks"><Clocks {journey} /></div>
      <Page><Whereabouts {journey} /></Page>
    </div>
  </div>
</section>

<style>
  section {
    background:
      radial-gradient(ellipse at 50% 40%, transparent 40%, #0007),
      repeating-linear-gradient(#0000 0 71px, #0005 71px 73px) #4a3220;
    container: stage / size;
  }
  .table-top {
    display: grid;
    grid-template: minmax(0, 1fr) fit-content(36%) / minmax(0, 1fr);
    height: 100%;
  }
  .map {
    position: relative;
  }
  .told {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 3px;
    min-height: 0;
    padding-bottom: 6px;
  }
  .clocks {
    --bad: #ffab98;
    color: #fff3d9;
  }
  @container stage (min-aspect-ratio: 2) and (min-width: 700px) {
    .table-top {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(22rem, 32%);
    }
    .told {
      justify-content: center;
      padding: 6px 10px 6px 0;
      font-size: 1rem;
    }
  }
</style>
