<script lang="ts">
  import FromRoster from "../../heroes/FromRoster.svelte";
  import { offers, useTable, type Offer } from "../../table/connection.svelte";
  import { unsent } from "../../table/prompts/unsent.svelte";
  import type { Question } from "../../wire";
  import { catalog } from "../catalog";
  import ProfileCard from "./ProfileCard.svelte";

  let { question }: { question: Question } = $props();

  const table = useTable();
  const held = $derived(table.screen?.chairs.filter(({ person }) => person === table.screen?.me) ?? []);
  const mayWatch = $derived(table.screen?.host && held.length === 1 && held[0].empty);

  async function pick(offer: Offer) {
    if (await table.press(offer, { text: unsent.name })) unsent.name = "";
  }
</script>

{#if mayWatch}
  <p class="row faint">
    Is this the screen that everyone shares?
    <button class="button" onclick={() => table.send({ command: "assign", role: question.role, person: null })}>
      Just watch
    </button>
  </p>
{/if}
<FromRoster game="adventurers" pick={(hero) => table.answer(question, { type: "enlist", hero })} />
<input
  aria-label="Adventurer's name"
  placeholder="A name, if you like. Then pick below."
  maxlength="40"
  bind:value={unsent.name}
/>
<div class="cards">
  {#each offers([question], "profile") as offer (offer.button.subject)}
    {const profile = $derived(catalog.profiles.find(({ id }) => id === offer.button.subject))}
    {#if profile}<ProfileCard {profile} pick={() => pick(offer)} />{/if}
  {/each}
</div>
