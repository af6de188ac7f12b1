<script lang="ts">
  import SceneBackdrop from "../../looks/SceneBackdrop.svelte";
  import { useTable } from "../../table/connection.svelte";
  import { wordsOf } from "../../table/log/words";
  import Chip from "../../ui/Chip.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { SceneView, AdventurersView } from "../../wire";
  import { catalog } from "../catalog";
  import Locals from "../Locals.svelte";
  import AreaTitle from "./AreaTitle.svelte";
  import Chart from "./Chart.svelte";
  import Details from "./Details.svelte";
  import Mission from "./Mission.svelte";

  /**
   * This is the stage between fights: the place, beside the chart. While somebody or something there wants the party's
   * attention, the place takes the whole stage, and the chart is a tap away.
   */
  let { view, scene }: { view: AdventurersView; scene: SceneView } = $props();

  const table = useTable();
  const people = $derived(view.people ?? []);
  const stopped = $derived(!!scene.puzzle && !table.questions("explore").length);
  const meeting = $derived(stopped || people.length || table.questions("talk", "trade").length);
  const occasion = $derived(`${scene.area}/${stopped}/${people.length}`);
  let chartedAt = $state("");
  const charted = $derived(!meeting || chartedAt === occasion);
  // This is what has just happened here, less what has a place of its own.
  const news = $derived(
    table.lines
      .slice(table.lines.findLastIndex(({ tone }) => tone === "heading") + 1)
      .filter(({ tone, icon }) => !["aside", "secret", "chat"].includes(tone ?? "") && icon !== "quill-ink")
      .filter((line) => !line.private && ![scene.puzzle?.text, scene.text, view.quest?.hook].includes(line.text))
      .slice(-2),
  );
</script>

<div class={["scene", { charted }]} data-stage>
  <div class="place">
    <SceneBackdrop look={view.look} />
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="page stack" role="group" aria-label="This place" tabindex="0">
      <header>
        <AreaTitle {view} {scene} />
        <Details facts={scene.facts} />
        {#if meeting}
          <button class="button" aria-pressed={charted} onclick={() => (chartedAt = charted ? "" : occasion)}>
            <Icon name="treasure-map" /> Chart
          </button>
        {:else}
          <Chip term={{ ...catalog.terms.supplies, name: `Supplies ${view.supplies}` }} />
        {/if}
      </header>
      {#if !charted}<Locals />{/if}
      {#if scene.puzzle}
        <div class="obstacle">
          <Icon name={scene.puzzle.icon} size={charted ? "2em" : "3.4em"} />
          <div>
            <h3>{scene.puzzle.name}</h3>
            <p class="story">{scene.puzzle.text}</p>
          </div>
        </div>
      {/if}
      <p class="story"><i>{scene.text}</i></p>
      {#if view.quest && view.chart.length === 1 && charted}
        <p class="story">
          <Icon name={view.quest.icon} />
          {view.quest.hook}
          {#if !view.mission}<b>Find {view.quest.prize}.</b>{/if}
        </p>
      {/if}
      {#if view.mission}<Mission mission={view.mission} />{/if}
      {#if news.length && !people.length}
        <p class="story news" aria-hidden="true">
          {#each news as line (line.n)}<span class={line.tone}>
              {line.speaker ? `${line.speaker}: ` : ""}{wordsOf(line) + " "}
            </span>{/each}
        </p>
      {/if}
    </div>
  </div>
  {#if charted}<div class="chart"><Chart {view} /></div>{/if}
</div>

<style>
  .scene {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .charted {
    grid-template-columns: clamp(20rem, 34%, 40rem) minmax(0, 1fr);
  }
  .place {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: end;
    min-height: 0;
    padding: 14px;
    overflow: hidden;
  }
  .page {
    position: relative;
    gap: 6px;
    width: min(100%, 42rem);
    padding: 10px 14px;
    overflow-y: auto;
    border: 1px solid var(--rule);
    border-radius: 12px;
    background: color-mix(in srgb, var(--paper) 97%, transparent);
    box-shadow: var(--shadow);
  }
  header,
  .obstacle {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  header .button {
    min-height: 32px;
    padding: 0 9px;
  }
  .obstacle > :global(svg) {
    color: var(--accent);
  }
  .news {
    padding-top: 4px;
    border-top: 1px solid var(--rule);
  }
  .chart {
    position: relative;
    background: var(--floor);
    box-shadow: inset 0 0 40px #3b2a1240;
  }
  @media (max-width: 900px) and (orientation: portrait) {
    .charted {
      grid-template: fit-content(60%) minmax(0, 1fr) / minmax(0, 1fr);
    }
    /* This keeps some of the picture clear, and is the first to give way to the words. */
    .charted .place::before {
      flex: 0 1000 auto;
      height: max(4.5rem, 25dvh - 100px);
      content: "";
    }
    /* The chart takes the stage while it is being drawn on. */
    .charted:has(:global([data-drawing])) {
      grid-template-rows: 0 minmax(0, 1fr);
    }
  }
  @media (max-width: 700px) {
    .place {
      padding: 6px;
    }
    .page {
      gap: 3px;
      padding: 4px 9px 6px;
      font-size: 0.93rem;
      line-height: 1.2;
    }
    .charted header :global(button) {
      font-size: 0.8rem;
    }
    .charted .page {
      font-size: 0.86rem;
      line-height: 1.15;
    }
  }
</style>
