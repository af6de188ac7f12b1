<script lang="ts">
  import ArticleView from "../reference/ArticleView.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { BuilderOffer, BuilderSection } from "../wire";

  let { offer, look, tap }: { offer: BuilderOffer; look: BuilderSection["look"]; tap: () => void } = $props();

  let reading = $state(false);
</script>

<div class={{ portrait: look === "portraits" }}>
  <button
    class="button grow"
    aria-label={look === "portraits" ? offer.label : undefined}
    aria-pressed={!!offer.chosen}
    aria-disabled={!!offer.barred}
    onclick={tap}
  >
    {#if offer.icon}<span class="icon"><Icon name={offer.icon} size={look === "chips" ? "1.2em" : "34px"} /></span>{/if}
    {#if look !== "portraits"}
      <span class="grow">
        <b>{offer.label}</b>
        {#if offer.aside}<small class="faint">{offer.aside}</small>{/if}
        {#if offer.note}<span class="note faint">{offer.note}</span>{/if}
        {#if offer.barred && look === "cards" && !offer.chosen}<span class="note bad">{offer.barred}</span>{/if}
      </span>
    {/if}
  </button>
  {#if offer.rules}
    <button class="button rules" aria-label="Rules of {offer.label}" onclick={() => (reading = true)}>
      <Icon name="open-book" />
    </button>
  {/if}
</div>

{#if reading}
  <Dialog title="Rules" icon="open-book" close={() => (reading = false)}>
    {#each offer.rules ?? [] as article, index (index)}<ArticleView {article} />{/each}
  </Dialog>
{/if}

<style>
  div {
    display: flex;
    gap: 3px;
  }
  .icon {
    display: flex;
    color: var(--friend);
  }
  .note {
    display: block;
    font-size: 0.88rem;
    line-height: 1.15;
  }
  .rules {
    padding: 0 10px;
    color: var(--accent);
  }
  .portrait .button {
    flex: none;
    padding: 7px;
  }
</style>
