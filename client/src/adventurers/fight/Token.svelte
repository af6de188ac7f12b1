<script lang="ts">
  import Picture from "../../pictures/Picture.svelte";
  import { takesPicture, usePictures } from "../../pictures/subjects.svelte";
  import Hearts from "../../ui/Hearts.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { MonsterView, Sheet } from "../../wire";

  type Props = { figure: Sheet | MonsterView; mine: boolean; threatens: boolean; active: boolean; inspect: () => void };
  let { figure, mine, threatens, active, inspect }: Props = $props();

  const pictures = usePictures();
  const monster = $derived("nature" in figure ? figure : undefined);
  const facts = $derived([
    monster ? `${monster.boss ? "the boss" : "foe"}, Defense ${monster.defense}` : mine ? "you" : "friend",
    ...figure.states.map(({ name }) => name),
  ]);
  const health = $derived(figure.health);
  let last: number | undefined;
  let change = $state(0);
  $effect(() => {
    change = health - (last ?? health);
    last = health;
  });
</script>

<button
  class={{ monster, active, boss: monster?.boss, down: !figure.standing, unseen: monster?.hidden }}
  onclick={inspect}
  {...pictures() && takesPicture({ id: figure.id, name: figure.name, role: monster ? undefined : figure.id })}
>
  {#key health}
    <span class={["disc", { struck: change < 0 }]} aria-hidden="true">
      <Picture id={pictures()?.[figure.id]} size="token" icon={figure.icon} width="72%" />
      {#if monster}<b class="defense">{monster.defense}</b>{/if}
      <span class="states">
        {#each figure.states as state, index (index)}<span><Icon name={state.icon} size="0.9em" /></span>{/each}
      </span>
      {#if change}<b class="change {change > 0 ? 'good' : 'bad'}">{change > 0 ? "+" : "−"}{Math.abs(change)}</b>{/if}
    </span>
  {/key}
  {#if monster?.intention}
    {const intention = $derived(monster.intention)}
    <span class={["intention", { heavy: intention.heavy_blow, "at-me": threatens }]} aria-hidden="true">
      <Icon name={intention.icon} size="1.1em" /><span>{intention.label}{intention.heavy_blow ? "!" : ""}</span>
    </span>
  {/if}
  <span class={["name", { mine }]}>{figure.name}</span>
  <span class="spoken">({facts.join(", ")})</span>
  <Hearts now={health} full={"traits" in figure ? figure.traits.health : figure.full_health} />
  {#if monster?.intention}<span class="spoken">{monster.intention.text}</span>{/if}
</button>

<style>
  button {
    --side: var(--friend);
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 1px;
    width: calc(var(--token) * 1.2 + 22px);
    font-size: calc(var(--token) * 0.13 + 6.5px);
  }
  .monster {
    --side: var(--bad);
  }
  .disc {
    position: relative;
    display: grid;
    place-items: center;
    width: var(--token);
    height: var(--token);
    border: 3px solid;
    border-radius: 50%;
    background: var(--raised);
    color: var(--side);
    box-shadow: var(--shadow);
  }
  .disc > :global(img) {
    position: absolute;
    inset: 0;
    min-width: 100%;
  }
  .monster .disc {
    --picture-radius: 24%;
    border-radius: 28%;
  }
  .boss .disc {
    background: var(--side);
    color: var(--raised);
    border-color: var(--gold);
  }
  .active .disc {
    box-shadow:
      0 0 0 3px var(--gold),
      0 0 16px var(--gold);
  }
  .down .disc,
  .unseen .disc {
    border-style: dashed;
    opacity: 0.55;
  }
  .name {
    max-width: calc(100% - 3px);
    overflow: hidden;
    font-weight: 700;
    line-height: 1.05;
    overflow-wrap: normal;
    text-overflow: ellipsis;
    text-align: center;
  }
  .mine {
    padding: 1px 0.35em;
    border-radius: 0.5em;
    background: var(--side);
    color: var(--raised);
  }
  .intention {
    position: relative;
    margin-top: -8px;
    display: flex;
    align-items: center;
    gap: 1px;
    max-width: calc(100% - 2px);
    padding: 0 0.25em;
    border: 1px solid var(--rule);
    border-radius: 0.5em;
    background: var(--raised);
    font-size: max(11px, 0.85em);
    line-height: 1.2;
  }
  .intention span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .at-me {
    border-color: var(--bad);
    color: var(--bad);
    font-weight: 700;
  }
  .heavy {
    border-color: var(--bad);
    background: var(--bad);
    color: var(--raised);
    font-weight: 700;
  }
  .defense {
    position: absolute;
    top: -6px;
    right: -9px;
    width: 1.35em;
    height: 1.55em;
    background: var(--ink);
    color: var(--paper);
    clip-path: polygon(0 0, 100% 0, 100% 65%, 50% 100%, 0 65%);
    font-size: 1em;
    text-align: center;
  }
  .states {
    position: absolute;
    top: -5px;
    left: -10px;
  }
  .states span {
    display: flex;
    padding: 2px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }
  .change {
    position: absolute;
    font-size: max(26px, 2em);
    text-shadow:
      0 0 4px var(--raised),
      0 0 4px var(--raised);
    opacity: 0;
    animation: rise 1.3s;
  }
  .struck {
    animation: shake 0.4s;
  }
  /* Two stand side by side in a third of a phone's width. */
  @media (max-width: 700px) {
    button {
      width: calc(var(--token) * 1.2 + 19px);
    }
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
