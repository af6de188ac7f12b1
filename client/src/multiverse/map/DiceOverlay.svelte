<script lang="ts">
  import type { Cue } from "../cues.svelte";

  /** The latest d20s land at the foot of the map. The log says the same, so screen readers skip this. */
  let { cues }: { cues: Cue[] } = $props();

  const MOST = 3;
  const rolls = $derived(cues.filter(({ die }) => die).slice(-MOST));
</script>

<div class="landing" aria-hidden="true">
  {#each rolls as { n, die, result, text } (n)}
    <p class={result}>
      <svg viewBox="0 0 40 40">
        <path class="body" d="M20 1l17 9.5v19L20 39 3 29.5v-19z" />
        <path d="M20 7l13 22H7zM20 1v6M3 10.5L20 7l17 3.5L33 29l4 .5M3 10.5L7 29l-4 .5M7 29l13 10 13-10" />
        <text x="20" y="26">{die}</text>
      </svg>
      {text}
    </p>
  {/each}
</div>

<style>
  .landing {
    position: absolute;
    inset: auto 6px 6px;
    display: grid;
    justify-items: center;
    gap: 3px;
    pointer-events: none;
  }
  p {
    --face: var(--faint);
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 2px 14px 2px 5px;
    border: 1px solid var(--face);
    border-radius: 24px;
    background: color-mix(in srgb, var(--paper) 92%, transparent);
    line-height: 1.1;
  }
  .success {
    --face: var(--accent);
  }
  .crit {
    --face: var(--gold);
    box-shadow: 0 0 14px var(--gold);
    font-weight: 700;
  }
  .fumble {
    --face: var(--bad);
  }
  svg {
    flex: none;
    width: 2.6em;
    animation: land 0.5s cubic-bezier(0.2, 0.9, 0.4, 1.2);
  }
  path {
    fill: none;
    stroke: var(--paper);
    stroke-opacity: 0.35;
  }
  .body {
    fill: var(--face);
  }
  text {
    fill: var(--paper);
    font-size: 17px;
    font-weight: 700;
    text-anchor: middle;
  }
  @keyframes land {
    from {
      opacity: 0;
      transform: translate(-40px, -60px) rotate(-320deg) scale(1.6);
    }
  }
  @media (max-width: 900px) {
    p {
      font-size: 0.85rem;
    }
    p:not(:last-child) {
      display: none;
    }
  }
</style>
