<script lang="ts">
  import Picture from "../../pictures/Picture.svelte";
  import { takesPicture, usePictures } from "../../pictures/subjects.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { MonsterView, Sheet } from "../../wire";

  /**
   * This draws a figure to fill its cell. A Hero is round and has a `color`, and a monster is square. Its intention has
   * the `targetColor` of whom it goes for, and says "you" if it `threatens` this person.
   */
  type Props = {
    figure: Sheet | MonsterView;
    narrow: boolean;
    color?: string;
    targetColor?: string;
    mine: boolean;
    threatens: boolean;
    active: boolean;
    aimed?: boolean;
    tap: () => void;
  };
  let { figure, narrow, color, targetColor, mine, threatens, active, aimed, tap }: Props = $props();

  const [MOST_STATES, MOST_PIPS] = [3, 12];
  const pictures = usePictures();
  const monster = $derived("nature" in figure ? figure : undefined);
  const facts = $derived([
    monster ? `${monster.boss ? "the boss" : "foe"}, Defense ${monster.defense}` : mine ? "you" : "friend",
    ...figure.states.map(({ name }) => name),
  ]);
  // In a narrow cell a Gatepost Toad is a Toad. The number that tells two of a kind apart is never cut off.
  const [, kind, number] = $derived(figure.name.match(/^(.*?)( \d+)?$/s)!);
  const name = $derived(narrow && monster && !monster.boss ? kind.split(" ").at(-1) : kind);
  const states = $derived(figure.states.slice(0, figure.states.length > MOST_STATES ? MOST_STATES - 1 : MOST_STATES));
  const full = $derived("traits" in figure ? figure.traits.health : figure.full_health);
  const health = $derived(figure.health);
  let last: number | undefined;
  let change = $state(0);
  $effect(() => {
    change = health - (last ?? health);
    last = health;
  });
</script>

<button
  class={["figure", { monster, mine, active, boss: monster?.boss, down: !figure.standing, unseen: monster?.hidden }]}
  style:--side={color}
  aria-pressed={aimed}
  data-figure={figure.name}
  onclick={tap}
  {...pictures() && takesPicture({ id: figure.id, name: figure.name, role: monster ? undefined : figure.id })}
>
  {#key health}
    <span class={["disc", { struck: change < 0 }]} aria-hidden="true">
      <span class="face"><Picture id={pictures()?.[figure.id]} size="token" icon={figure.icon} width="76%" /></span>
      {#if monster}<b class="defense">{monster.defense}</b>{/if}
      <span class="states">
        {#each states as state, index (index)}<span><Icon name={state.icon} size="1.05em" /></span>{/each}
        {#if states.length < figure.states.length}<b>+{figure.states.length - states.length}</b>{/if}
      </span>
      {#if change}<b class="change {change > 0 ? 'good' : 'bad'}">{change > 0 ? "+" : "−"}{Math.abs(change)}</b>{/if}
    </span>
  {/key}
  <span class="plate">
    <b class="name" aria-hidden="true"><span>{name}</span>{number}</b>
    <span class="spoken">{figure.name} ({facts.join(", ")})</span>
    <span class="health" role="img" aria-label="Health {health} of {full}">
      {#if full > MOST_PIPS}
        <i class="on" style:flex-grow={Math.max(0, health)}></i><i style:flex-grow={full - health}></i>
      {:else}
        {#each { length: full }, index (index)}<i class={{ on: index < health }}></i>{/each}
      {/if}
      {#if monster?.boss}<b>{health}</b>{/if}
    </span>
  </span>
  {#if monster?.intention}
    {const { heavy_blow, icon, label, text } = $derived(monster.intention)}
    <span class={["intention", { heavy: heavy_blow, threatens }]} style:--target={targetColor} aria-hidden="true">
      {#if heavy_blow && monster.boss}<b class="blow">{heavy_blow}</b>{/if}
      <span class="aim"><Icon name={icon} size="1.05em" /><span>{threatens ? "YOU" : label}</span></span>
      {#if heavy_blow}<b class="burst">!</b>{/if}
    </span>
    <span class="spoken">{text}</span>
  {/if}
</button>

<style>
  button {
    --side: #7d1f17;
    /* The plate and the intention take the rest of the cell. */
    --disc: min(var(--cell) * 0.8, var(--cell) * 1.22 - 2.3em - 7px);
    display: flex;
    flex-direction: column;
    align-items: center;
    width: 100%;
    height: 100%;
    padding: 3px 1px 0;
    border-radius: 8px;
    font-size: clamp(11px, var(--cell) * 0.085 + 6px, 24px);
    line-height: 1.1;
    outline-offset: -2px;
    word-spacing: 0;
  }
  button:not(.monster) {
    --disc: min(var(--cell) * 0.86, var(--cell) * 1.22 - 1.5em - 7px);
  }
  .boss {
    --disc: min(var(--cell) * 0.84, var(--cell) * 1.22 - 3.8em - 7px);
  }
  .disc {
    --picture-radius: 50%;
    position: relative;
    flex: none;
    width: var(--disc);
    height: var(--disc);
    border-radius: var(--picture-radius);
    box-shadow: 0 2px 6px #000a;
  }
  .face {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    border: max(2px, var(--disc) * 0.05) solid var(--side);
    border-radius: inherit;
    background: radial-gradient(circle at 35% 25%, #fff4, transparent 65%) var(--side);
    color: #fff8ea;
    box-shadow: 0 0 0 1.5px #fff8ea;
  }
  .face > :global(img) {
    position: absolute;
    inset: 0;
    min-width: 100%;
  }
  .monster .disc {
    --picture-radius: 22%;
  }
  .monster .face {
    background: radial-gradient(#3d2a20, #1d1408);
    color: #f3dfc0;
    box-shadow: 0 0 0 1px #f3dfc088;
  }
  .boss .face {
    border-color: #e0b04a;
    background: radial-gradient(#a1261d, #3d0b07);
    box-shadow: 0 0 18px #c4281c;
  }
  .active .disc {
    box-shadow:
      0 0 0 4px #f0bd55,
      0 0 16px 4px #f0bd55;
  }
  /* A second frame is the sights on the foe that is aimed at. */
  [aria-pressed="true"] .disc::before {
    content: "";
    position: absolute;
    inset: -6px;
    border: 3px solid var(--accent);
    border-radius: 26%;
    box-shadow: inset 0 0 0 3px var(--raised);
  }
  [aria-pressed="true"] .plate {
    background: var(--accent);
    color: var(--on-accent);
  }
  [aria-pressed="true"] .health {
    color: inherit;
  }
  .down .face {
    rotate: -70deg;
    filter: grayscale(0.8);
  }
  .unseen .face {
    border-style: dashed;
    opacity: 0.6;
  }
  .plate {
    position: relative;
    min-width: var(--disc);
    max-width: 100%;
    margin-top: -0.3em;
    padding: 0 2px 2px;
    border-radius: 4px;
    background: var(--raised);
    box-shadow: 0 1px 3px #0008;
  }
  .mine .plate {
    background: var(--ink);
    color: var(--paper);
  }
  .name,
  .aim {
    display: flex;
    align-items: center;
    justify-content: center;
    white-space: pre;
  }
  :is(.name, .aim) span,
  .blow {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .blow {
    font-size: max(11px, 0.85em);
  }
  .health {
    display: flex;
    align-items: center;
    gap: 1px;
    color: var(--bad);
  }
  .mine .health {
    color: inherit;
  }
  i {
    flex: 1 1 0;
    height: 0.36em;
    border-radius: 1px;
    box-shadow: inset 0 0 0 0.5px;
  }
  .on {
    background: currentColor;
  }
  .health b {
    padding-left: 2px;
    font-size: 0.9em;
    line-height: 0.7;
  }
  .intention {
    --target: #4a3d2e;
    position: relative;
    display: grid;
    max-width: 100%;
    margin-top: 1px;
    padding: 0 0.6em 0 2px;
    background: var(--target);
    color: #fff8ea;
    clip-path: polygon(0 0, calc(100% - 0.55em) 0, 100% 50%, calc(100% - 0.55em) 100%, 0 100%);
    text-align: center;
    white-space: nowrap;
  }
  .aim {
    gap: 1px;
    min-width: 0;
  }
  .threatens,
  .heavy {
    font-weight: 700;
  }
  /* A heavy blow is a block with a starburst, where any other intention is an arrow. */
  .heavy {
    min-width: 70%;
    padding: 0 2px 0 1.1em;
    border-radius: 3px;
    background: #a1261d;
    box-shadow: 0 0 0 1px #fff8ea;
    clip-path: none;
  }
  .burst {
    position: absolute;
    top: calc(50% - 0.85em);
    left: -0.45em;
    width: 1.7em;
    background: #ffd45e;
    color: #1d1408;
    clip-path: polygon(
      50% 0,
      62% 24%,
      88% 12%,
      78% 38%,
      100% 50%,
      78% 62%,
      88% 88%,
      62% 76%,
      50% 100%,
      38% 76%,
      12% 88%,
      22% 62%,
      0 50%,
      22% 38%,
      12% 12%,
      38% 24%
    );
    line-height: 1.7;
  }
  .defense {
    position: absolute;
    top: -3px;
    right: -0.7em;
    width: 1.3em;
    height: 1.45em;
    background: #f7efdc;
    color: #1d1408;
    clip-path: polygon(0 0, 100% 0, 100% 65%, 50% 100%, 0 65%);
    line-height: 1.2;
    text-align: center;
  }
  .states {
    position: absolute;
    top: -3px;
    left: max(-0.9em, (var(--disc) - var(--cell)) / 2);
    display: flex;
    flex-flow: column wrap;
    height: 100%;
  }
  .states > * {
    display: flex;
    padding: 1px;
    border: 1px solid #1d1408;
    border-radius: 50%;
    background: #ffd45e;
    color: #1d1408;
    line-height: 1;
  }
  .change {
    position: absolute;
    inset: 0;
    font-size: max(26px, 2em);
    text-align: center;
    text-shadow:
      0 0 4px var(--raised),
      0 0 4px var(--raised);
    opacity: 0;
    pointer-events: none;
    animation: rise 1.3s;
  }
  .struck {
    animation: shake 0.4s;
  }
  @keyframes rise {
    0%,
    60% {
      opacity: 1;
    }
    to {
      transform: translateY(-30px);
    }
  }
  @keyframes shake {
    25% {
      transform: translateX(-5px) rotate(-6deg);
    }
    65% {
      transform: translateX(4px) rotate(4deg);
    }
  }
</style>
