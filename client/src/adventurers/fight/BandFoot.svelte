<script lang="ts">
  import { notices } from "../../notices.svelte";
  import { useTable, type Offer } from "../../table/connection.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { ItemView } from "../../wire";
  import { showRule } from "../catalog";

  /** This says how far off a band is, and what lies in it. With a `move`, a tap anywhere on its floor plans that Move. */
  type Props = { distance: string; loot: ItemView[]; move?: Offer };
  let { distance, loot, move }: Props = $props();

  const table = useTable();
  const odds = $derived(move?.button.odds?.[0]?.percent);
  const showLoot = () =>
    (notices.rule = {
      name: loot.length > 1 ? "Treasure" : loot[0].name,
      icon: loot[0].icon,
      text: loot.map(({ name, does, text }) => (loot.length > 1 ? `${name}: ${does}.` : `${does}. ${text}`)).join(" "),
    });
</script>

<footer>
  {#if move}
    <button
      class="move"
      data-place
      aria-pressed={!!move.button.on}
      aria-disabled={!!move.button.barred}
      onclick={() => table.press(move)}
    >
      <span class="plate">
        <Icon name={move.button.icon} size="1.1em" />
        <b>{move.button.label}</b>
        <span class="distance">{distance}</span>
        {#if odds !== undefined}<span>{odds}%</span>{/if}
      </span>
    </button>
  {:else if distance}
    <button data-place onclick={() => showRule("distance")}><span class="plate">{distance}</span></button>
  {/if}
  {#if loot.length}
    <button class="loot" aria-label={loot.map(({ name }) => name).join(", ")} onclick={showLoot}>
      <Icon name={loot.length > 1 ? "open-treasure-chest" : loot[0].icon} size="18px" />
    </button>
  {/if}
</footer>

<style>
  footer {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    height: 30px;
    font-size: min(0.8rem, 15px);
    line-height: 1;
  }
  button {
    min-width: 24px;
    max-width: 100%;
    height: 100%;
  }
  .plate {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    padding: 4px 0.5em;
    overflow: hidden;
    border: 1px solid transparent;
    border-radius: 99px;
    background: var(--paper);
    white-space: nowrap;
  }
  .move .plate {
    border-color: var(--accent);
  }
  /* The whole floor of the band belongs to this button, and lies under the figures. */
  .move::before {
    content: "";
    position: absolute;
    inset: 0 1px 0 3px;
    border-radius: 10px;
  }
  @media (hover: hover) {
    .move:hover::before {
      background: #fff3;
    }
  }
  .move[aria-pressed="true"]::before {
    border: 2px solid var(--accent);
    background: color-mix(in srgb, var(--accent) 18%, transparent);
  }
  [aria-pressed="true"] .plate {
    background: var(--accent);
    color: var(--on-accent);
  }
  [aria-disabled="true"] .plate {
    border-style: dashed;
    color: var(--faint);
  }
  .loot {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    height: 24px;
    border-radius: 50%;
    background: var(--paper);
    color: var(--gold);
  }
  /* What a narrow band has no room to show is still read out. */
  @container (max-width: 10.6em) {
    b {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
  @container (max-width: 6.6em) {
    .distance:not(:last-child) {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
  @container (max-width: 4em) {
    .plate {
      gap: 0;
      padding-inline: 2px;
      font-size: 11px;
    }
    .plate :global(svg) {
      display: none;
    }
  }
</style>
