<script lang="ts">
  import Chip from "../../ui/Chip.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { ActorView } from "../../wire";
  import { compendium, showTerm } from "../compendium";

  /** This shows Hits, pools, actions and states. */
  let { actor, fighting }: { actor: ActorView; fighting: boolean } = $props();

  const pools = $derived(
    Object.entries({ essence: actor.essence, heroics: actor.heroics }).filter(([, pool]) => pool?.full),
  );
</script>

<div class="row vitals">
  {#if actor.fate}
    <b class="bad">{actor.fate[0].toUpperCase() + actor.fate.slice(1)}</b>
  {:else}
    <button class="bad" onclick={() => showTerm("hits")}>
      <Icon name="hearts" size="1em" /><span class="spoken">Hits</span>
      <b>{actor.hits ? `${actor.hits.now}/${actor.hits.full}` : actor.wounds}</b>
    </button>
    {#if actor.defenses.armor}<button onclick={() => showTerm("armor")}>
        Armor <b>{actor.defenses.armor.total}</b>
      </button>{/if}
    {#each pools as [name, pool] (name)}
      <button onclick={() => showTerm(name)}>{compendium.glossary[name].name} <b>{pool?.now}/{pool?.full}</b></button>
    {/each}
    {#if fighting}
      <button class="actions" onclick={() => showTerm("actions")}>
        <span class="spoken">{actor.actions} actions left</span>
        {#each { length: Math.max(compendium.actions_per_turn, actor.actions) }, index (index)}<i
            class={{ left: index < actor.actions }}
          ></i>{/each}
        {#if actor.next_attack && actor.actions}<span>next Attack −{-actor.next_attack}</span>{/if}
      </button>
    {/if}
    {#if actor.below}<span>{actor.below} squares down</span>{/if}
    {#each actor.states as state, index (index)}
      <Chip term={{ ...state, name: state.name + (state.lasts ? `, ${state.lasts}` : "") }} strong />
    {/each}
    {#if actor.doing}<i>{actor.doing}</i>{/if}
  {/if}
</div>

<style>
  .vitals {
    gap: 0 10px;
    font-size: 0.9rem;
  }
  .vitals > :global(button) {
    min-height: 24px;
  }
  .vitals > :global(.strong) {
    padding: 1px 7px;
    font-size: 0.8rem;
    white-space: normal;
  }
  .actions {
    display: inline-flex;
    align-items: center;
    gap: 5px;
    color: var(--gold);
  }
  .actions i {
    width: 10px;
    height: 10px;
    border: 2px solid;
    transform: rotate(45deg);
  }
  .left {
    background: currentColor;
  }
</style>
