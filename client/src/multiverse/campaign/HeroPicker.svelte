<script lang="ts">
  import type { Offer } from "../../table/connection.svelte";
  import MoreSheet from "../../table/prompts/MoreSheet.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { MultiverseView } from "../../wire";

  /** This picks which Hero makes one of the `rolls`. With none picked, it is whoever is best at each. */
  type Props = { view: MultiverseView; rolls: Offer[]; label?: string; who?: string };
  let { view, rolls, label = "Who tries", who = $bindable() }: Props = $props();

  const heroes = $derived(view.actors.filter(({ id }) => rolls.some(({ button }) => button.answer.actor === id)));
  const picked = $derived(heroes.find(({ id }) => id === who));
</script>

{#if heroes.length > 1}
  <MoreSheet {label} icon={picked?.icon ?? "three-friends"}>
    <div class="row" role="group" aria-label="Who does it">
      <button class="button" aria-pressed={!picked} onclick={() => (who = undefined)}>Best at it</button>
      {#each heroes as { id, name, icon } (id)}
        <button class="button" aria-pressed={who === id} onclick={() => (who = id)}><Icon name={icon} /> {name}</button>
      {/each}
    </div>
  </MoreSheet>
{/if}
