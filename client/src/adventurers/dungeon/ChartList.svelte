<script lang="ts">
  import type { AreaView, ExitView } from "../../wire";

  /** This gives the chart in words, for a screen reader. */
  let { chart, here }: { chart: AreaView[]; here?: string } = $props();

  function way({ heading, door, to, trail }: ExitView) {
    const beyond = chart.find(({ id }) => id === to);
    return `${heading}, ${door}: ${beyond ? `to the ${beyond.name}` : trail ? "on the trail" : "unexplored"}.`;
  }

  function told(area: AreaView) {
    const marks = [area.id === here && "the party is here", area.way_out && "a way out", area.occupied && "monsters"];
    const facts = [area.depth ? `level ${area.depth}` : "in the tower", area.safety, ...marks.filter(Boolean)];
    return `${area.name}: ${facts.join(", ")}. ${area.exits.map(way).join(" ")}`;
  }
</script>

<ul class="spoken" aria-label="The dungeon as a list">
  {#each chart as area (area.id)}<li>{told(area)}</li>{/each}
</ul>
