<script lang="ts">
  import { explain } from "../../api";
  import ReplayButton from "../../moments/ReplayButton.svelte";
  import Handouts from "../../pictures/Handouts.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Loading from "../../ui/Loading.svelte";
  import type { Recap as Story, Screen } from "../../wire";
  import { useTable } from "../connection.svelte";
  import Chronicle from "./Chronicle.svelte";
  import Notes from "./Notes.svelte";
  import Recap from "./Recap.svelte";

  let { screen, close }: { screen: Screen; close: () => void } = $props();

  const table = useTable();
  const PAGES = {
    "Our notes": "quill-ink",
    "My notes": "padlock",
    Handouts: "envelope",
    Recap: "torch",
    Chronicle: "open-book",
  };
  let page = $state("Our notes");
</script>

<div class="row">
  {#each Object.entries(PAGES) as [name, icon] (name)}
    <button class="button" aria-pressed={page === name} onclick={() => (page = name)}>
      <Icon name={icon} />
      {name}
    </button>
  {/each}
</div>
{#if page === "Chronicle"}
  <Chronicle />
{:else if page === "Handouts"}
  <Handouts {screen} />
{:else if page === "Recap"}
  {#await table.fetch<Story>("/recap?away=0")}
    <Loading text="Turning back the pages…" />
  {:then recap}
    <Recap {screen} {recap} />
    <div class="row"><ReplayButton since="turn" label="Replay since my last turn" started={close} /></div>
  {:catch error}
    <p class="bad" role="alert">{explain(error)}</p>
  {/await}
{:else}
  {#key page}<Notes {screen} secret={page === "My notes"} />{/key}
{/if}
