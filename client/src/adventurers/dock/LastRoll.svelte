<script lang="ts">
  import { untrack } from "svelte";
  import Die from "../../ui/Die.svelte";
  import type { AdventurersView } from "../../wire";

  /**
   * This shows how the latest roll of these adventurers came out. It stays until the party moves on, or its fight ends.
   */
  let { view, of, hidden }: { view: AdventurersView; of: string[]; hidden: boolean } = $props();

  const scene = $derived(`${view.scene?.area}/${!view.fight}`);
  let earlier = $state.raw<string[]>([]);
  $effect.pre(() => {
    if (scene) earlier = untrack(() => view.rolls.filter((roll) => roll.done).map((roll) => roll.id));
  });
  const roll = $derived(view.rolls.findLast(({ id, who, done }) => done && of.includes(who) && !earlier.includes(id)));
  const die = $derived(roll?.dice.find((die) => die.kept));
</script>

{#if roll && die && !hidden && view.phase === "delving"}
  {#key roll.id}
    <p role="status" aria-live="off" aria-label="Last roll">
      <Die face={die.face} color={die.color} size={22} />
      <span>{roll.title}:</span>
      <b class={die.success ? "good" : "bad"}>{die.meaning}</b>
    </p>
  {/key}
{/if}

<style>
  p {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 0 2px;
    font-size: 0.92em;
    white-space: nowrap;
  }
  span {
    overflow: hidden;
    color: var(--faint);
    text-overflow: ellipsis;
  }
</style>
