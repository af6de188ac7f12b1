<script lang="ts">
  import type { Cue } from "../cues.svelte";

  /** The latest d20s land on the rail above the map. The log says the same, so screen readers skip this. */
  let { cues }: { cues: Cue[] } = $props();

  const MOST = 3;
  const WORDS = { crit: "Crit!", success: "Success", failure: "Failure", fumble: "Fumble!" };
  const rolls = $derived(cues.filter(({ die }) => die).slice(-MOST));
</script>

<div class="landing" aria-hidden="true">
  {#each rolls as { n, die, result, at } (n)}
    <p class={result}>
      <svg viewBox="0 0 40 40">
        <path class="body" d="M20 1l17 9.5v19L20 39 3 29.5v-19z" />
        <path d="M20 7l13 22H7zM20 1v6M3 10.5L20 7l17 3.5L33 29l4 .5M3 10.5L7 29l-4 .5M7 29l13 10 13-10" />
        <text x="20" y="27">{die}</text>
      </svg>
      {#if result}<b>{WORDS[result]}</b>{/if}
      {#if at}<span>{at}</span>{/if}
    </p>
  {/each}
</div>

<style>
  .landing {
    display: flex;
    flex: none;
    gap: 12px;
    pointer-events: none;
  }
  p {
    --face: var(--faint);
    display: flex;
    align-items: center;
    gap: 5px;
    font-size: 0.9rem;
    white-space: nowrap;
  }
  b {
    color: var(--face);
  }
  .success {
    --face: var(--accent);
  }
  .crit {
    --face: var(--gold);
  }
  .crit svg {
    filter: drop-shadow(0 0 5px #ffc933);
  }
  .fumble {
    --face: var(--bad);
  }
  svg {
    flex: none;
    width: 32px;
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
    font-size: 20px;
    font-weight: 700;
    text-anchor: middle;
  }
  @keyframes land {
    from {
      opacity: 0;
      transform: translateX(-70px) rotate(-320deg);
    }
  }
  @container rail (max-width: 900px) {
    p:not(:last-child) {
      display: none;
    }
  }
  /* A narrow rail has room for words only if it has nothing else to say. */
  @container rail (max-width: 460px) {
    span,
    :global(.situation) ~ .landing b {
      display: none;
    }
  }
</style>
