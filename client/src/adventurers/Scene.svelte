<script lang="ts">
  import Acts from "../table/Acts.svelte";
  import { offers, useTable } from "../table/connection.svelte";
  import Chip from "../ui/Chip.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { SceneView, View } from "../wire";
  import { catalog, showRule } from "./catalog";

  let { view, scene }: { view: View; scene: SceneView } = $props();

  const table = useTable();
  const area = $derived(view.chart.find(({ id }) => id === scene.area)!);
  const latest = $derived(
    table.lines.filter(({ tone }) => !["aside", "heading", "secret"].includes(tone ?? "")).slice(-2),
  );
</script>

<header>
  <div class="row">
    <h2>{area.name}</h2>
    <button class="faint" onclick={() => showRule("safety")}>
      {area.kind === "stairs" ? "" : area.size}
      {area.kind}, {area.safety}
    </button>
    {#if scene.risky}<Chip term={catalog.terms.risky} strong />{/if}
    <span class="grow"></span>
    <Chip term={{ ...catalog.terms.supplies, name: `Supplies ${view.supplies}` }} />
  </div>
  {#if !view.fight}<p class="story"><i>{scene.text}</i></p>{/if}
</header>
<footer>
  {#if scene.facts.length}
    <ul aria-label="Facts of the scene">
      {#each scene.facts.toReversed() as fact (fact.id)}
        <li>
          <p class="grow">
            <Icon name="quill-ink" size="1em" /> <b>{fact.author}:</b> <span class="story">{fact.text}</span>
            {#if fact.in_force}<b class="does">{fact.does}</b>{/if}
          </p>
          <Acts of={offers(table.questions("veto"), "veto", fact.id).slice(-1)} brief />
        </li>
      {/each}
    </ul>
  {/if}
  <p class="latest" aria-hidden="true">
    {#each latest as line (line.n)}<span class={line.tone}>
        {line.speaker ? `${line.speaker}: ` : ""}{line.text + " "}
      </span>{/each}
  </p>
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
    max-height: 4.6em;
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
  .does {
    color: var(--gold);
  }
  .latest {
    display: none;
  }
  /* On a phone the log is a tab away, so its last words show here. */
  @media (max-width: 900px) {
    h2 {
      font-size: 1.1rem;
    }
    header {
      padding: 3px 8px;
      font-size: 0.9rem;
    }
    ul {
      max-height: 2.9em;
      padding: 2px 8px;
      font-size: 0.85rem;
    }
    .latest {
      display: block;
      height: 2.8em;
      padding: 2px 8px;
      overflow-y: auto;
      border-top: 1px solid var(--rule);
      font-size: 0.85rem;
      line-height: 1.2;
    }
  }
</style>
