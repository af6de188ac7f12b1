<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";
  import Icon from "../ui/Icon.svelte";

  /** This is a button of the top bar: an icon above its name, with a count of what is `unread`. */
  type Props = { name: string; icon: string; unread?: number } & HTMLButtonAttributes;
  let { name, icon, unread = 0, ...attributes }: Props = $props();
</script>

<button {...attributes}>
  <Icon name={icon} size="20px" />
  <span>{name}</span>
  {#if unread}<b class="unread">{unread}<span class="spoken">&nbsp;unread</span></b>{/if}
</button>

<style>
  button {
    position: relative;
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 2px;
    min-width: 40px;
    min-height: 40px;
    padding: 0 4px;
    border-radius: 8px;
    font-size: min(0.72rem, 14px);
    line-height: 1;
    white-space: nowrap;
    outline-offset: -2px;
  }
  @media (hover: hover) {
    button:hover {
      background: var(--raised);
      color: var(--accent);
    }
  }
  [aria-expanded="true"] {
    background: var(--raised);
    color: var(--accent);
    box-shadow: inset 0 -2px var(--accent);
  }
  [aria-disabled="true"] {
    color: var(--faint);
  }
  [aria-disabled="true"] > :global(svg) {
    opacity: 0.45;
  }
  .unread {
    position: absolute;
    top: 0;
    right: 0;
    padding: 2px 5px;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
  }
  @media (forced-colors: active) {
    [aria-expanded="true"] {
      border-bottom: 3px solid Highlight;
    }
  }
</style>
