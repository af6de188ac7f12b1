<script lang="ts">
  import type { ActorView } from "../../wire";
  import { colorOf } from "../colors";
  import type { Cue } from "../cues.svelte";
  import { xy } from "./squares";

  /** An arrow runs from whoever has just acted to each of their targets. */
  let { cues, tokens }: { cues: Cue[]; tokens: ActorView[] } = $props();

  const middle = ({ square, size }: ActorView) => xy(square).map((n) => n + size / 2);
  const arrows = $derived(
    [...new Map(cues.map((cue) => [`${cue.by}/${cue.at}`, cue])).values()].flatMap(({ n, by, at, result }) => {
      const [from, to] = [by, at].map((name) => tokens.find((token) => token.name === name));
      if (!from || !to || from.square === to.square) return [];
      const [[x, y], [toX, toY]] = [middle(from), middle(to)];
      return {
        n,
        color: colorOf(from),
        missed: result === "failure" || result === "fumble",
        place: `translate(${x} ${y}) rotate(${(Math.atan2(toY - y, toX - x) * 180) / Math.PI})`,
        start: from.size * 0.25,
        end: Math.hypot(toX - x, toY - y) - to.size * 0.2,
      };
    }),
  );
</script>

{#each arrows as { n, color, missed, place, start, end } (n)}
  <g class={["blow", { missed }]} transform={place} fill={color}>
    <path d="M{start} 0L{end - 0.36} -0.08v-0.15L{end} 0l-0.36 0.23v-0.15z" />
  </g>
{/each}

<style>
  path {
    stroke: #fff8ea;
    stroke-width: 0.06;
    stroke-linejoin: round;
    paint-order: stroke;
    animation: fly 0.25s ease-out;
  }
  .missed {
    opacity: 0.55;
  }
  @keyframes fly {
    from {
      transform: scaleX(0.1);
    }
  }
</style>
