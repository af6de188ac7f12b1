<script lang="ts">
  import FaceButton from "../../pictures/FaceButton.svelte";
  import { SCENE } from "../../pictures/subjects.svelte";
  import { offers, useTable } from "../../table/connection.svelte";
  import { wordsOf } from "../../table/log/words";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import { isReferee } from "../../table/seats/seats";
  import Chip from "../../ui/Chip.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { SceneView, AdventurersView } from "../../wire";
  import { catalog } from "../catalog";
  import Term from "../Term.svelte";
  import Mission from "./Mission.svelte";

  let { view, scene }: { view: AdventurersView; scene: SceneView } = $props();

  const table = useTable();
  const pictured = $derived(!!table.screen?.pictures?.[SCENE]);
  const area = $derived(view.chart.find(({ id }) => id === scene.area)!);
  // This is what has just happened here. Details and obstacles are left out, since each has a place of its own.
  const latest = $derived(
    table.lines
      .slice(table.lines.findLastIndex(({ tone }) => tone === "heading") + 1)
      .filter(({ tone, icon }) => tone !== "aside" && tone !== "secret" && icon !== "quill-ink")
      .filter((line) => !line.private && line.text !== scene.puzzle?.text)
      .slice(view.fight ? -2 : -3),
  );
</script>

<header>
  <div class="title">
    {#if pictured || (isReferee(table.screen!) && !view.fight)}
      <span class={["picture", { slim: view.fight }]}>
        <FaceButton subject={{ id: SCENE, name: area.name }} icon={area.icon} width="24px" size="small" />
      </span>
    {/if}
    <div class="row grow">
      <h2>{area.name}</h2>
      <span class="faint">
        <Term rule="safety">{area.kind === "stairs" ? "" : area.size} {area.kind}, {area.safety}</Term>
      </span>
      {#if scene.risky}<span class="risky"><Term rule="risky">Risky ground</Term></span>{/if}
    </div>
    <Chip term={{ ...catalog.terms.supplies, name: `Supplies ${view.supplies}` }} />
  </div>
  {#if !view.fight}<p class="story"><i>{scene.text}</i></p>{/if}
  {#if view.mission}<Mission mission={view.mission} fighting={!!view.fight} />{/if}
</header>
<footer>
  {#if view.quest && view.chart.length === 1}
    <p class="hook story">
      <Icon name={view.quest.icon} />
      {view.quest.hook}
      {#if !view.mission}<b>Find {view.quest.prize}.</b>{/if}
    </p>
  {/if}
  {#if scene.facts.length}
    <ul aria-label="Facts of the scene">
      {#each scene.facts.toReversed() as fact (fact.id)}
        <li>
          <p class="grow">
            <Icon name="quill-ink" size="1em" />
            {#if !fact.text.startsWith(fact.author)}<b>{fact.author}:</b>{/if} <span class="story">{fact.text}</span>
            {#if fact.in_force}<b class="does">{fact.does}</b>{/if}
          </p>
          <AnswerButtons of={offers(table.questions("veto"), "veto", fact.id).slice(-1)} brief />
        </li>
      {/each}
    </ul>
  {/if}
  {#if latest.length || view.fight}
    <div class={["latest", { fighting: view.fight }]} aria-hidden="true">
      <p>
        {#each latest as line (line.n)}<span class={line.tone}>
            {#if line.tone === "chat"}<Icon name={line.icon} size="1em" />{/if}
            {line.speaker ? `${line.speaker}: ` : ""}{wordsOf(line) + " "}
          </span>{/each}
      </p>
    </div>
  {/if}
</footer>

<style>
  header {
    order: -1;
    padding: 6px 12px;
  }
  header,
  footer {
    background: var(--paper);
  }
  ul {
    max-height: 84px;
    padding: 3px 12px;
    overflow-y: auto;
    font-size: 0.92rem;
  }
  li {
    display: flex;
    align-items: center;
    line-height: 1.15;
  }
  li :global(.button) {
    min-height: 26px;
    padding: 0 6px;
    border: 0;
    background: none;
    color: var(--faint);
    font-size: 0.85em;
  }
  .hook {
    padding: 6px 12px;
  }
  .does {
    color: var(--gold);
  }
  .title {
    display: flex;
    align-items: start;
  }
  .title .row {
    align-items: baseline;
    gap: 0 8px;
  }
  .risky {
    color: var(--accent);
    font-weight: 700;
  }
  /* Reversed, so that it is the oldest words that scroll out of sight. */
  .latest {
    display: flex;
    flex-direction: column-reverse;
    max-height: 4.6em;
    padding: 6px 12px;
    overflow-y: auto;
    border-top: 1px solid var(--rule);
    font-family: var(--book);
  }
  .fighting {
    display: none;
  }
  /* On a phone the log is a tab away, so its last words show in a fight too. */
  @media (max-width: 900px) {
    h2 {
      font-size: 1.1rem;
    }
    header,
    .hook {
      padding: 3px 8px;
      font-size: 0.9rem;
    }
    ul {
      max-height: 2.5em;
      padding: 2px 8px;
      font-size: 0.85rem;
    }
    .latest {
      display: flex;
      max-height: 5.1em;
      padding: 2px 8px;
      font-size: 0.85rem;
      line-height: 1.2;
    }
    .fighting {
      height: 2.7em;
    }
  }
  .picture {
    --picture-height: clamp(44px, 9vw, 14dvh);
    display: flex;
    max-width: 40%;
    margin-right: 10px;
  }
  .slim {
    --picture-height: 32px;
  }
</style>
