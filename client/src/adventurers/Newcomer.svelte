<script lang="ts">
  import FromRoster from "../heroes/FromRoster.svelte";
  import { offers, useTable } from "../table/connection.svelte";
  import type { Question } from "../wire";
  import { catalog } from "./catalog";
  import ProfileCard from "./ProfileCard.svelte";

  let { question }: { question: Question } = $props();

  const table = useTable();
  let text = $state("");
</script>

<FromRoster game="adventurers" pick={(hero) => table.answer(question, { type: "enlist", hero })} />
<input
  aria-label="Adventurer's name"
  placeholder="A ready adventurer: a name (optional), then pick"
  maxlength="40"
  bind:value={text}
/>
<div class="cards">
  {#each offers([question], "profile") as offer (offer.button.subject)}
    {const profile = $derived(catalog.profiles.find(({ id }) => id === offer.button.subject))}
    {#if profile}<ProfileCard {profile} pick={() => table.press(offer, { text })} />{/if}
  {/each}
</div>
