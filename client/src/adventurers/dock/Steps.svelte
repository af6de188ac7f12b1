<script lang="ts">
  import type { FightView } from "../../wire";
  import { showRule } from "../catalog";

  let { fight }: { fight: FightView } = $props();
</script>

<button onclick={() => showRule("steps")}>
  <b class={{ now: !fight.step }}>
    Turn {fight.turn}<span class="spoken">: {fight.steps[fight.step - 1] ?? "making plans"}. The order is</span>
  </b>
  {#each fight.steps as step, index (step)}
    <span class={{ now: index + 1 === fight.step }}>{index + 1} <span class="word">{step}</span></span>
  {/each}
</button>

<style>
  button {
    display: flex;
    justify-content: space-between;
    color: var(--faint);
    font-size: 0.9rem;
    white-space: nowrap;
  }
  button > * {
    padding: 2px 8px;
    border-radius: 99px;
  }
  .now {
    background: var(--accent);
    color: var(--on-accent);
  }
  @container (max-width: 640px) {
    :not(.now) > .word {
      display: none;
    }
  }
</style>
