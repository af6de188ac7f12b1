<script lang="ts">
  /**
   * The attribute knot has squares for attributes, shields for defenses, diamonds for the rest, and Hits in the middle.
   */
  type Props = { numbers: Record<string, string | number | undefined>; explain: (term: string) => void };
  let { numbers, explain }: Props = $props();

  const SHAPES = {
    square: "M-31-27h62v54h-62z",
    shield: "M-30-27h60v30q0 20-30 30q-30-10-30-30z",
    diamond: "M0-37l42 37-42 37-42-37z",
    round: "M-42 0a42 42 0 1 0 84 0a42 42 0 1 0-84 0z",
  };
  const NODES: [string, string, keyof typeof SHAPES, number, number][] = [
    ["agility", "Agility", "square", -82, -78],
    ["endurance", "Endurance", "square", -82, 0],
    ["might", "Might", "square", -82, 78],
    ["awareness", "Awareness", "square", 82, -78],
    ["charm", "Charm", "square", 82, 0],
    ["knowledge", "Knowledge", "square", 82, 78],
    ["agility_defense", "Agility Defense", "shield", -162, -78],
    ["endurance_defense", "Endurance Defense", "shield", -162, 0],
    ["awareness_defense", "Awareness Defense", "shield", 162, -78],
    ["armor", "Armor", "shield", 0, -96],
    ["carrying", "Carrying", "diamond", -166, 78],
    ["heroics", "Heroics", "diamond", 166, 0],
    ["speed", "Speed", "diamond", 166, 78],
    ["essence", "Essence", "diamond", 0, 96],
    ["hits", "Hits", "round", 0, 0],
  ];
</script>

<svg viewBox="-212 -130 424 268" role="group" aria-label="Attribute knot">
  <path
    class="cord"
    d="M-162-78H-82L82 78H166M162-78H82L-82 78H-166M-162 0H166M0-96V96M-82-78Q0-150 82-78Q130 0 82 78Q0 150-82 78Q-130 0-82-78"
  />
  {#each NODES as [term, name, shape, x, y] (term)}
    <g
      transform="translate({x} {y})"
      role="button"
      tabindex="0"
      aria-label="{name} {numbers[term] ?? 'none'}"
      onclick={() => explain(term)}
      onkeydown={(event) => event.key === "Enter" && explain(term)}
    >
      <path class={{ heart: term === "hits" }} d={SHAPES[shape]} />
      <text y="14">{name.split(" ").at(-1) + " "}</text>
      <text class="value" y="-1">{numbers[term] ?? "–"}</text>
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
