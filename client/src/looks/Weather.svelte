<script lang="ts">
  import type { LookView } from "../wire";
  import { chanceOf, times } from "./chance";
  import { MOTES, styleOf } from "./settings";

  /** This lays a look's weather over its positioned parent. Each mote is moved whole, so nothing is drawn again. */
  let { look }: { look: LookView } = $props();

  const weather = $derived(styleOf(look).weather);
  const motes = $derived.by(() => {
    const [chance, [count, seconds]] = [chanceOf(1), MOTES[weather]];
    return times(count, (index) => ({
      left: (100 * (index + chance())) / count,
      size: chance(0.6, 1.3),
      sway: chance(-1, 1),
      seconds: seconds * chance(0.75, 1.3),
      start: -seconds * chance(0, 2),
    }));
  });
  /** Weather stands still under a finger, which leaves every frame to the map that is being dragged. */
  let held = $state(false);
  let pressed = false;
</script>

<svelte:window
  onpointermovecapture={() => (held = pressed)}
  onpointerdowncapture={() => (pressed = true)}
  onpointerupcapture={() => (held = pressed = false)}
  onpointercancelcapture={() => (held = pressed = false)}
/>

{#if motes.length}
  <div class={["weather", weather, { held }]} data-weather={weather} aria-hidden="true">
    {#each motes as { left, size, sway, seconds, start }, index (index)}
      <i
        style:left="{left}%"
        style:--size={size}
        style:--sway={sway}
        style:animation-duration="{seconds}s"
        style:animation-delay="{start}s"
      ></i>
    {/each}
  </div>
{/if}

<style>
  .weather {
    position: absolute;
    inset: 0;
    container-type: size;
    overflow: hidden;
    pointer-events: none;
  }
  i {
    position: absolute;
    top: 0;
    width: calc(var(--size) * var(--wide, 5px));
    height: calc(var(--size) * var(--tall, var(--wide, 5px)));
    border-radius: 50%;
    opacity: 0;
    animation: fall linear infinite;
  }
  .held i {
    animation-play-state: paused;
  }
  .rain i {
    --wide: 1.5px;
    --tall: 26px;
    --drift: -8cqh;
    background: linear-gradient(#9db8d800, #b5cbe6);
    rotate: 5deg;
  }
  .snow i {
    background: #fff;
    box-shadow: 0 0 2px #46688a;
  }
  .leaves i {
    --wide: 9px;
    --spin: 700deg;
    border-radius: 0 80%;
    background: #cf8f35;
  }
  .drips i {
    --wide: 2px;
    --tall: 9px;
    background: #cdeaf2;
    animation-name: drip;
  }
  :is(.embers, .dust, .sparkles) i {
    --wide: 10px;
    background: radial-gradient(closest-side, #ffe9a8 20%, #ff7a1ab0 40%, #ff5a0000);
    animation-direction: reverse;
  }
  .dust i {
    --wide: 5px;
    background: radial-gradient(closest-side, #fff0c8c0, #fff0c800);
  }
  .sparkles i {
    background: radial-gradient(closest-side, #fffde0 18%, #f4ff9a70 40%, #f4ff9a00);
  }
  .mist i {
    --wide: 55cqw;
    --tall: 26cqh;
    top: calc(55% + var(--sway) * 30%);
    background: radial-gradient(closest-side, #dcebe630, #dcebe600);
    animation-name: drift;
  }
  @keyframes fall {
    10%,
    85% {
      opacity: 0.9;
    }
    to {
      transform: translate(var(--drift, calc(var(--sway) * 90px)), 100cqh) rotate(var(--spin, 0deg));
    }
  }
  @keyframes drip {
    0% {
      opacity: 0.8;
      transform: translateY(0);
      animation-timing-function: ease-in;
    }
    16%,
    to {
      opacity: 0;
      transform: translateY(85cqh);
    }
  }
  @keyframes drift {
    0% {
      transform: translateX(-100%);
    }
    30%,
    70% {
      opacity: 1;
    }
    to {
      transform: translateX(20%);
    }
  }
  @media (prefers-reduced-motion: reduce), (forced-colors: active), print {
    .weather {
      display: none;
    }
  }
</style>
