<script lang="ts">
  import { offers, useTable } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import FormButton from "../../table/prompts/FormButton.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { ActorView, HeroSheet } from "../../wire";

  /**
   * This lists what somebody carries. Their player opens an item to wear, attune, give, sell or leave it. Anyone takes
   * from the dead.
   */
  let { actor, sheet }: { actor: ActorView; sheet: HeroSheet } = $props();

  const table = useTable();
  const packs = $derived(table.questions("respite", "pack"));
  const asked = $derived(packs.filter(({ subject }) => subject === actor.id));
</script>

<h3>Gear: Mass {sheet.carrying.now} of {sheet.carrying.full}{actor.hero ? `, and ${sheet.silver} silver` : ""}</h3>
{#each sheet.gear as gear, index (`${index}/${gear.name}`)}
  {const uses = $derived(offers(packs, "gear", `${actor.id}/${index}`))}
  {#snippet line()}
    <Icon name={gear.icon} /> <b>{gear.name}.</b>
    {gear.text} <span class="faint">Mass {gear.mass}</span>
  {/snippet}
  {#if uses.length}
    <details name="gear">
      <summary>{@render line()}</summary>
      <div class="row"><AnswerButtons of={uses} brief /></div>
    </details>
  {:else}
    <p>{@render line()}</p>
  {/if}
{/each}
{#if offers(packs, "silver", actor.id).length}<p>
    <AnswerButtons of={offers(packs, "silver", actor.id).slice(0, 1)} />
  </p>{/if}
{#each asked as question (question.kind)}
  {#each question.forms as form (form.type)}<p><FormButton {question} {form} /></p>{/each}
{/each}

<style>
  summary {
    padding: 0;
    color: inherit;
  }
  .row {
    margin: 4px 0;
    font-size: 0.9rem;
  }
</style>
