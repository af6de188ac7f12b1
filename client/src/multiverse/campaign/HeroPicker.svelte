<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import type { ActorView } from "../../wire";

  /** This picks which Hero does it. With none picked, it is whoever is best at each thing. */
  let { heroes, who = $bindable() }: { heroes: ActorView[]; who?: string } = $props();
</script>

{#if heroes.length > 1}
  <div class="row sideways" role="group" aria-label="Who does it">
    <button class="button" aria-pressed={!who} onclick={() => (who = undefined)}>Best at it</button>
    {#each heroes as { id, name, icon } (id)}
      <button class="button" aria-pressed={who === id} onclick={() => (who = id)}><Icon name={icon} /> {name}</button>
    {/each}
  </div>
{/if}

<style>
  div {
    gap: 4px;
    font-size: 0.88rem;
  }
  .button {
    min-height: 34px;
    padding: 2px 8px;
  }
</style>
