<script lang="ts">
  import Acts from "../table/Acts.svelte";
  import { offers, useTable, type Offer } from "../table/connection.svelte";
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
        (!actor.fate || actor.fate === "fled") &&
        (actor.sacrificed.length ||
          [actor.hits, actor.essence, actor.heroics].some((pool) => pool && pool.now < pool.full)),
    ),
  );
  // A worn party's likely step is the longest rest, not another fight.
  const rests = $derived(worn ? offers(table.questions("camp").slice(-1), "rest") : []);
  const suggest = (offer: Offer, suggested: boolean) => ({ ...offer, button: { ...offer.button, suggested } });
  let text = $state("");
</script>

{#snippet newcomer()}
  <input aria-label="Hero's name" placeholder="A name (optional), then pick" maxlength="40" bind:value={text} />
  <div class="cards"><Acts of={offers(vacancy, "hero")} {text} done={() => (text = "")} /></div>
{/snippet}

<Gathering {screen} newcomer={vacancy.length ? newcomer : undefined} title="Pick a fight" choiceFirst={worn}>
  {#if rests.length}<div class="cards">
      <Acts of={rests.map((offer, index) => suggest(offer, index === rests.length - 1))} />
    </div>{/if}
  {#if fights?.buttons[0].barred}
    <p>{fights.buttons[0].barred}</p>
  {:else if fights}
    <div class="cards">
      <Acts of={offers([fights], "main").map((offer) => (rests.length ? suggest(offer, false) : offer))} />
      <FormButton question={fights} form={fights.forms[0]} />
    </div>
  {/if}
</Gathering>
