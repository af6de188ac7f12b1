<script lang="ts">
  import { notices } from "../notices.svelte";
  import type { ActorView, HeroSheet } from "../wire";
  import { compendium } from "./compendium";

  /** The attribute knot: squares for attributes, shields for defenses, diamonds for the rest, and Hits in the middle. */
  let { actor, sheet }: { actor: ActorView; sheet: HeroSheet } = $props();

  const SHAPES = {
    square: "M-31-27h62v54h-62z",
    shield: "M-30-27h60v30q0 20-30 30q-30-10-30-30z",
    diamond: "M0-37l42 37-42 37-42-37z",
    round: "M-42 0a42 42 0 1 0 84 0a42 42 0 1 0-84 0z",
  };
  const pool = (of: { now: number; full: number } | null) => (of ? `${of.now}/${of.full}` : undefined);
  const attribute = (term: string, x: number, y: number) => ({
    term,
    x,
    y,
    shape: SHAPES.square,
    value: sheet.attributes[term],
    notes: [],
  });
  const defense = (which: string, x: number, y: number) => {
    const { total, breakdown } = actor.defenses[which] ?? {};
    return {
      term: which === "armor" ? which : `${which}_defense`,
      x,
      y,
      shape: SHAPES.shield,
      value: total,
      notes: breakdown ?? [],
    };
  };
  const diamond = (term: string, x: number, y: number, value?: string | number) => ({
    term,
    x,
    y,
    shape: SHAPES.diamond,
    value,
    notes: [],
  });
  const nodes = $derived([
    attribute("agility", -82, -78),
    attribute("endurance", -82, 0),
    attribute("might", -82, 78),
    attribute("awareness", 82, -78),
    attribute("charm", 82, 0),
    attribute("knowledge", 82, 78),
    defense("agility", -162, -78),
    defense("endurance", -162, 0),
    defense("awareness", 162, -78),
    defense("armor", 0, -96),
    diamond("carrying", -166, 78, pool(sheet.carrying)),
    diamond("heroics", 166, 0, pool(actor.heroics)),
    diamond("speed", 166, 78, actor.speeds.land),
    diamond("essence", 0, 96, pool(actor.essence)),
    { term: "hits", x: 0, y: 0, shape: SHAPES.round, value: pool(actor.hits), notes: [] },
  ]);

  function explain({ term, notes }: { term: string; notes: string[] }) {
    const entry = compendium.glossary[term];
    notices.rule = { ...entry, text: entry.text + (notes.length ? ` Now: ${notes.join("; ")}.` : "") };
  }
</script>

<svg viewBox="-212 -130 424 268" role="group" aria-label="Attribute knot">
  <path
    class="cord"
    d="M-162-78H-82L82 78H166M162-78H82L-82 78H-166M-162 0H166M0-96V96M-82-78Q0-150 82-78Q130 0 82 78Q0 150-82 78Q-130 0-82-78"
  />
  {#each nodes as node (node.term)}
    {const name = $derived(compendium.glossary[node.term].name)}
    <g
      transform="translate({node.x} {node.y})"
      role="button"
      tabindex="0"
      aria-label="{name} {node.value ?? 'none'}"
      onclick={() => explain(node)}
      onkeydown={(event) => event.key === "Enter" && explain(node)}
    >
      <path class={{ heart: node.term === "hits" }} d={node.shape} />
      <text class="value" y="-1">{node.value ?? "–"}</text>
      <text y="14">{name.includes(" ") ? "Defense" : name}</text>
    </g>
  {/each}
</svg>

<style>
  svg {
    width: 100%;
    max-width: 460px;
    align-self: center;
  }
  path {
    fill: var(--raised);
    stroke: var(--ink);
    stroke-width: 2;
  }
  .cord {
    fill: none;
    stroke: var(--rule);
    stroke-width: 7;
  }
  .heart {
    stroke: var(--bad);
    stroke-width: 4;
  }
  g {
    cursor: pointer;
  }
  text {
    fill: var(--faint);
    font-size: 12px;
    text-anchor: middle;
  }
  .value {
    fill: var(--ink);
    font-size: 21px;
    font-weight: 700;
  }
</style>
