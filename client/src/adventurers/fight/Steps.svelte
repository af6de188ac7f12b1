<script lang="ts">
  import type { FightView } from "../../wire";
  import { showRule } from "../catalog";

  /** This shows the turn and its present step. A tap opens the order of all seven. */
  let { fight }: { fight: FightView } = $props();
</script>

<button onclick={() => showRule("steps")}>
  <b>Turn {fight.turn}</b>
  <span class="step">{fight.steps[fight.step - 1] ?? "Plans"}</span>
  <span class="pips">
    {#each fight.steps as step, index (step)}<i class={{ reached: index < fight.step }}></i>{/each}
  </span>
</button>

<style>
  button {
    display: grid;
    flex: none;
    grid-template-columns: auto auto;
    place-content: center;
    gap: 1px 5px;
    min-height: 32px;
    padding: 0 4px;
    font-size: 0.85rem;
    line-height: 1.1;
    white-space: nowrap;
  }
  .step {
    color: var(--faint);
  }
  .pips {
    display: flex;
    grid-column: 1 / -1;
    gap: 2px;
  }
  i {
    flex: 1;
    height: 3px;
    border-radius: 2px;
    background: var(--rule);
  }
  .reached {
    background: var(--accent);
  }
</style>
