<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import type { Question } from "../../wire";
  import { compendium } from "../compendium";
  import { useFocus } from "../focus.svelte";
  import { talentsOf } from "./choices";

  /** This shows as many of a turn's talents as fit, the usable ones first. A tap on one asks for its target. */
  let { turn }: { turn: Question } = $props();

  const SLOT_REM = 4;
  const focus = useFocus();
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  let width = $state(0);
  const talents = $derived(
    talentsOf(turn, (id) => compendium.blocks[id]?.icon)
      .toSorted((a, b) => Number(a.spent) - Number(b.spent))
      .slice(0, Math.floor(width / rem / SLOT_REM)),
  );
</script>

<div role="group" aria-label="Talents" bind:clientWidth={width}>
  {#each talents as { label, name, icon, spent } (label)}
    <button class={["button", { spent }]} aria-label={label} title={label} onclick={() => (focus.talent = label)}>
      <Icon name={icon} size="1.35rem" />
      <span>{name}</span>
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: 1 1 0;
    gap: 4px;
    min-width: 0;
    min-height: 3.2rem;
  }
  .button {
    flex: 1 1 0;
    flex-direction: column;
    justify-content: center;
    gap: 1px;
    min-width: 0;
    max-width: 7.5rem;
    padding: 1px 2px;
  }
  .button:not(.spent) > :global(svg) {
    color: var(--accent);
  }
  span {
    display: -webkit-box;
    max-width: 100%;
    overflow: hidden;
    font-size: 0.76rem;
    line-height: 1;
    text-align: center;
    text-overflow: ellipsis;
    overflow-wrap: normal;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .spent {
    border-style: dashed;
    background: none;
    color: var(--faint);
  }
</style>
