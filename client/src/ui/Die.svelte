<script lang="ts">
  let { face, color, size = 48 }: { face: number; color: string; size?: number } = $props();

  // These are the pips by their place in a three-by-three grid.
  const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8], [0, 2, 3, 4, 5, 6, 8]];
</script>

<svg class={color} role="img" aria-label="{color} {face}" viewBox="0 0 40 40" width={size} height={size}>
  <rect x="1" y="1" width="38" height="38" rx="8" />
  {#each PIPS[face] as pip (pip)}
    <circle cx={10.5 + (pip % 3) * 9.5} cy={10.5 + Math.floor(pip / 3) * 9.5} r="3.3" />
  {/each}
</svg>

<style>
  svg {
    flex: none;
    filter: drop-shadow(0 2px 2px #0005);
    animation: land 0.45s cubic-bezier(0.2, 0.9, 0.4, 1.2);
  }
  rect {
    fill: #fffdf6;
    stroke: #8d7c5f;
  }
  circle {
    fill: #1a140e;
  }
  .black rect {
    fill: #14100c;
  }
  .black circle {
    fill: #fffdf6;
  }
  @keyframes land {
    from {
      opacity: 0;
      transform: translate(-14px, -18px) rotate(-200deg) scale(0.6);
    }
  }
</style>
