<script lang="ts">
  import Acts from "../table/Acts.svelte";
  import { offers, useTable } from "../table/connection.svelte";
  import FormButton from "../table/FormButton.svelte";
  import Gathering from "../table/Gathering.svelte";
  import type { Battle, Screen } from "../wire";

  let { screen, view }: { screen: Screen; view: Battle } = $props();

  const table = useTable();
  const vacancy = $derived(table.questions("bring").slice(0, 1));
  // A Delve Master who also speaks for the party is asked twice. Their own word needs no vote.
  const fights = $derived(table.questions("encounter").at(-1));
  const worn = $derived(
    view.actors.some(
      (actor) =>
        actor.sacrificed.length ||
        [actor.hits, actor.essence, actor.heroics].some((pool) => pool && pool.now < pool.full),
    ),
  );
  let text = $state("");
</script>

{#snippet newcomer()}
  <input aria-label="Hero's name" placeholder="A name (optional), then pick" maxlength="40" bind:value={text} />
  <div class="cards"><Acts of={offers(vacancy, "hero")} {text} done={() => (text = "")} /></div>
{/snippet}

<Gathering {screen} newcomer={vacancy.length ? newcomer : undefined} title="Pick a fight">
  {#if worn}<div class="cards"><Acts of={offers(table.questions("camp"), "rest")} /></div>{/if}
  {#if fights?.buttons[0].barred}
    <p>{fights.buttons[0].barred}</p>
  {:else if fights}
    <div class="cards">
      <Acts of={offers([fights], "main")} />
      <FormButton question={fights} form={fights.forms[0]} />
    </div>
  {/if}
</Gathering>
