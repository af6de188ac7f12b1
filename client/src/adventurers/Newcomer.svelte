<script lang="ts">
  import { offers, useTable } from "../table/connection.svelte";
  import FormButton from "../table/FormButton.svelte";
  import type { Question } from "../wire";
  import { catalog } from "./catalog";
  import ProfileCard from "./ProfileCard.svelte";

  let { question }: { question: Question } = $props();

  const table = useTable();
  let text = $state("");
</script>

<div class="row">
  <input
    class="grow"
    aria-label="Adventurer's name"
    placeholder="A name (optional), then pick"
    maxlength="40"
    bind:value={text}
  />
  <FormButton {question} form={question.forms[0]} />
</div>
<div class="cards">
  {#each offers([question], "profile") as offer (offer.button.subject)}
    {const profile = $derived(catalog.profiles.find(({ id }) => id === offer.button.subject))}
    {#if profile}<ProfileCard {profile} pick={() => table.press(offer, { text })} />{/if}
  {/each}
</div>
