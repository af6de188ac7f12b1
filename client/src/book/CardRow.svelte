<script lang="ts">
  import type { Snippet } from "svelte";
  import Picture from "../pictures/Picture.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { CardLine } from "../wire";
  import { KINDS } from "./kinds";

  /** This is a card in a list. The children are its buttons. */
  let { card, open, children }: { card: CardLine; open?: () => void; children?: Snippet } = $props();
</script>

{#snippet words()}
  <Picture id={card.picture} size="token" icon={KINDS[card.kind].icon} width="36px" />
  <span class="grow">
    <b class="story">{card.name}</b>
    <span class="faint marks">
      {KINDS[card.kind].name}
      {#if card.shown?.length === 0}· <Icon name="sight-disabled" size="1em" /> Hidden{/if}
      {#if card.secret_link}· Secret link{/if}
    </span>
    {#if card.excerpt}<span class="faint excerpt">{card.excerpt}</span>{/if}
  </span>
{/snippet}

<li>
  {#if open}
    <button type="button" class="words grow" onclick={open}>{@render words()}</button>
  {:else}
    <span class="words grow">{@render words()}</span>
  {/if}
  {@render children?.()}
</li>

<style>
  li,
  .words {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  li {
    padding: 3px 0;
    border-top: 1px solid var(--rule);
  }
  li > :global(.button) {
    flex: none;
  }
  .words {
    min-height: 46px;
  }
  .words > :global(svg) {
    color: var(--accent);
  }
  button:hover b {
    color: var(--accent);
  }
  .marks {
    white-space: nowrap;
  }
  .excerpt {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
