<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";
  import Icon from "../../ui/Icon.svelte";

  /** A tile is one answer on the question bar: its name, its `gist` in a line or two, and a diamond for each action. */
  type Props = HTMLButtonAttributes & {
    icon?: string;
    label: string;
    /** A screen reader says this before the label. */
    prefix?: string;
    gist?: string;
    /** This says what the next tap will do, or whom it would hurt. */
    alert?: string;
    actions?: number;
  };
  let { icon, label, prefix = "", gist = "", alert = "", actions = 0, class: classes, ...rest }: Props = $props();
</script>

<button class={["button", "tile", { long: label.length > 14, longer: label.length > 28 }, classes]} {...rest}>
  <Icon name={icon} size="1.45em" />
  <span class="grow">
    <b class={{ alone: !gist && !alert, tight: gist && alert }}><span class="spoken">{prefix}</span>{label}</b>
    {#if gist}<small class={{ tight: alert }}>{gist}</small>{/if}
    {#if alert}<small class="alert">{alert}</small>{/if}
  </span>
  {#if actions}
    <span class="cost">
      <span class="spoken">{actions} action{actions > 1 ? "s" : ""}</span>
      {#each { length: Math.min(actions, 4) }, index (index)}<i></i>{/each}
    </span>
  {/if}
</button>

<style>
  .tile {
    gap: 6px;
    min-width: 0;
    padding: 1px 7px;
    font-size: 0.95rem;
  }
  b,
  small {
    --lines: 2;
    display: -webkit-box;
    overflow: hidden;
    line-height: 1;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--lines);
    line-clamp: var(--lines);
  }
  b {
    padding-bottom: 1px;
  }
  small {
    padding-bottom: 1px;
    font-size: 0.78rem;
    --lines: var(--gist-lines, 2);
  }
  .alone {
    --lines: 3;
  }
  .tight,
  .alert {
    --lines: 1;
  }
  .alert {
    font-style: italic;
    font-weight: 700;
  }
  .cost {
    display: grid;
    gap: 4px;
  }
  .tile:not(.primary) > :global(:is(svg, .cost)) {
    color: var(--accent);
  }
  .tile[aria-disabled="true"] > :global(:is(svg, .cost)) {
    color: inherit;
  }
  i {
    width: 6px;
    height: 6px;
    background: currentColor;
    rotate: 45deg;
  }
  .aimed {
    box-shadow: 0 0 0 3px #f0902a;
  }
  .sending {
    opacity: 0.6;
  }
</style>
