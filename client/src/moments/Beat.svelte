<script lang="ts">
  import { iconUrl } from "../ui/icons";
  import { BEATS, caption, type Waiting } from "./beatQueue";

  /** A beat is an emblem over a ribbon, near the top of the stage. With no motion, it is the same picture held still. */
  let { beat }: { beat: Waiting } = $props();

  const kind = $derived(beat.kind);
  const turns = (count: number) => Array.from({ length: count }, (_, index) => (360 * index) / count);
  const star = (points: number, outer: number, inner: number) =>
    turns(2 * points)
      .map((degrees, index) => {
        const [radius, angle] = [index % 2 ? inner : outer - (index % 4) * 4, (degrees * Math.PI) / 180];
        return `${radius * Math.sin(angle)},${-radius * Math.cos(angle)}`;
      })
      .join(" ");
  const COINS = [[-78, 8], [-62, -24], [-40, -46], [44, -44], [64, -18], [82, 12]]; // prettier-ignore
</script>

<div class="beat" data-beat={kind} style:--lasts="{BEATS[kind].ms}ms">
  <div class="card">
    <svg viewBox="-110 -64 220 108">
      <g class="flourish">
        {#if kind === "crit"}
          <path class="pale" d="M-110 34Q0-14 110-46Q0 0-110 34M-92-44Q0-8 96 36Q0 4-92-44" />
          <polygon points={star(10, 60, 33)} />
        {:else if kind === "fall"}
          <path class="line" d="M-108 4h36l7-16 10 38 9-48 8 26H108" />
        {:else if kind === "death"}
          {#each [-62, 62] as x (x)}
            <path class="pale" d="M{x - 5} 42V8l10 3v31z" />
            <path class="line smoke" d="M{x} 6c-9-12 9-17 0-29s7-15 1-26" />
          {/each}
        {:else if kind === "level"}
          {#each [-64, 64] as x (x)}
            {#each [24, 2, -20] as y, row (y)}<path
                opacity={1 - row / 4}
                d="M{x - 17} {y}l17-15 17 15v10l-17-15-17 15z"
              />{/each}
          {/each}
          <polygon class="pale" points={star(4, 58, 24)} />
        {:else if kind === "treasure"}
          {#each COINS as [x, y] (x)}
            <ellipse rx="6.5" ry="9" transform="translate({x} {y}) rotate({x})" />
            <path class="pale" d="M{x * 1.2} {y - 18}q1 6 7 7-6 1-7 7-1-6-7-7 6-1 7-7" />
          {/each}
        {:else if kind === "boss"}
          {#each turns(14) as degrees (degrees)}<path
              d="M-9-33Q-6-50 7-62 3-47 9-33"
              transform="rotate({degrees})"
            />{/each}
        {:else if kind === "triumph"}
          {#each turns(9) as degrees (degrees)}<path d="M-5-40 2-63 9-45z" transform="rotate({degrees + 12})" />{/each}
        {:else if kind === "victory"}
          {#each turns(18) as degrees (degrees)}<path
              class="pale"
              opacity="0.5"
              d="M0 0-4-64h8z"
              transform="rotate({degrees})"
            />{/each}
          {#each [-1, 1] as side (side)}
            {#each [35, 57, 79, 101, 123] as degrees (degrees)}
              <path
                d="M0-43q-11-17-25-11 8 13 25 11q-14-4-22 6 12 5 22-6"
                transform="scale({side} 1) rotate({degrees + 14})"
              />
            {/each}
          {/each}
        {:else if kind === "defeat"}
          <path class="line smoke" d="M-52-40l-9 26M-74-22l-9 26M-50 6l-9 26M62-42l-9 26M88-20l-9 26M64 6l-9 26" />
        {:else}
          <path class="line" d="M-104-16h56M-88 2h44M-108 20h58M48-6h30M46 14h48" />
        {/if}
      </g>
      <g class="emblem">
        <circle r="34" />
        <circle class="rim" r="30" />
        <use href={iconUrl(beat.icon)} x="-22" y="-22" width="44" height="44" />
      </g>
    </svg>
    <!-- These words are drawn by the style, so that finding in the page meets only the log's. -->
    <div class="ribbon"><b data-words={beat.title}></b><i data-words={caption(beat)}></i></div>
  </div>
</div>

<style>
  .beat {
    --hue: #f2c14e;
    --deep: #33200a;
    --edge: transparent;
    position: absolute;
    inset: 0;
    display: grid;
    place-items: start center;
    background: radial-gradient(closest-corner, transparent 55%, var(--edge));
    color: #fff6e0;
    font-size: clamp(13px, min(4.3cqw, 3.6cqh), 36px);
    animation: pass var(--lasts) both;
  }
  .card {
    display: grid;
    justify-items: center;
    max-width: 96%;
    margin-top: 3cqh;
  }
  svg {
    width: 12em;
    overflow: visible;
    filter: drop-shadow(0 1px 2px #000b);
  }
  .flourish {
    fill: var(--hue);
    animation: var(--flourish, burst) 0.55s cubic-bezier(0.1, 0.8, 0.3, 1) both;
  }
  .pale {
    fill: #fff3cf;
  }
  .line {
    fill: none;
    stroke: var(--hue);
    stroke-width: 4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .smoke {
    stroke-width: 2.5;
  }
  .emblem {
    color: var(--hue);
    fill: var(--deep);
    animation: var(--emblem, burst) 0.4s cubic-bezier(0.2, 1.3, 0.5, 1) both;
  }
  .rim {
    fill: none;
    stroke: var(--hue);
    stroke-width: 1.5;
  }
  .ribbon {
    z-index: 1;
    display: grid;
    min-width: 11em;
    margin-top: -0.6em;
    padding: 0.25em 2em 0.35em;
    border-block: 2px solid var(--hue);
    background: var(--deep);
    font-family: var(--book);
    line-height: 1.08;
    text-align: center;
    clip-path: polygon(0 0, 100% 0, calc(100% - 0.9em) 50%, 100% 100%, 0 100%, 0.9em 50%);
    animation: unfurl 0.25s ease-out both;
  }
  b {
    color: var(--hue);
    font-size: 1.6em;
  }
  [data-words]::before {
    content: attr(data-words);
  }
  [data-beat="crit"] {
    --hue: #ffb238;
    --deep: #4a1504;
    --emblem: slam;
  }
  [data-beat="crit"] .ribbon {
    rotate: -4deg;
  }
  [data-beat="fall"] {
    --hue: #ff8f7a;
    --deep: #4a0f0c;
    --edge: #a3160c99;
    --emblem: topple;
    --flourish: unfurl;
  }
  [data-beat="death"],
  [data-beat="defeat"] {
    --hue: #d5d2cb;
    --deep: #131315;
    --edge: #000d;
    --emblem: rise;
    --flourish: rise;
    backdrop-filter: grayscale(1);
  }
  [data-beat="defeat"] {
    --hue: #b3c0d4;
    --deep: #171c27;
    --emblem: topple;
  }
  [data-beat="level"] {
    --hue: #9fdcff;
    --deep: #0f2c47;
    --edge: #5cb6f055;
    --flourish: rise;
  }
  [data-beat="treasure"] {
    --deep: #17331f;
  }
  [data-beat="boss"] {
    --hue: #ff7a59;
    --deep: #1c0607;
    --edge: #1c0000dd;
    --emblem: slam;
    border-block: 4cqh solid #0b0404;
    font-size: clamp(15px, min(5.6cqw, 4.6cqh), 44px);
  }
  [data-beat="triumph"] {
    --hue: #e9c2ff;
    --deep: #2e1240;
    --emblem: topple;
  }
  [data-beat="victory"] {
    --edge: #f2b53a88;
  }
  [data-beat="retreat"] {
    --hue: #e0cba2;
    --deep: #33291c;
    --emblem: dash;
    --flourish: dash;
  }
  @keyframes pass {
    0%,
    100% {
      opacity: 0;
    }
    8%,
    82% {
      opacity: 1;
    }
  }
  @keyframes burst {
    from {
      transform: scale(0.2) rotate(-25deg);
    }
  }
  @keyframes slam {
    from {
      opacity: 0;
      transform: scale(2.6);
    }
  }
  @keyframes topple {
    from {
      transform: translateY(-26px) rotate(-50deg);
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(30px);
    }
  }
  @keyframes dash {
    from {
      opacity: 0;
      transform: translateX(-70px);
    }
  }
  @keyframes unfurl {
    from {
      transform: scaleX(0.2);
    }
  }
  /* Nothing fades here, so the stage's light is left alone, which would otherwise flash. */
  @media (prefers-reduced-motion: reduce) {
    .beat[data-beat] {
      border-color: transparent;
      background: none;
      backdrop-filter: none;
    }
  }
</style>
