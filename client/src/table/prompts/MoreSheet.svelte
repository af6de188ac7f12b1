<script lang="ts">
  import { tick, type Snippet } from "svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";

  /**
   * This is the "More" button of a question bar, and the sheet of lesser answers that it opens. A pick closes the sheet.
   * A barred button does not, nor one that opens a dialog within it, nor one in anything marked `data-stays`.
   * With an `icon`, it is the sheet of one chore. It is flagged while something in it is `due`.
   */
  type Props = { label?: string; title?: string; icon?: string; due?: boolean; open?: boolean; children: Snippet };
  let { label = "More", title = label, icon, due = false, open = $bindable(false), children }: Props = $props();

  const STAYS = "[data-stays], [data-stays] *, [data-repeats], [aria-disabled=true], [aria-expanded]";

  function closeOnPick(sheet: HTMLElement) {
    const picked = ({ target }: Event) => {
      const button = (target as Element).closest("button");
      if (!button || button.matches(STAYS) || button.closest("dialog") !== sheet.closest("dialog")) return;
      // The button's own handler has yet to run.
      setTimeout(() => tick().then(() => sheet.querySelector("dialog") || (open = false)));
    };
    sheet.addEventListener("click", picked);
    return () => sheet.removeEventListener("click", picked);
  }
</script>

<button
  class={["button", { more: !icon, due }]}
  aria-label={due ? `${label}, due now` : undefined}
  aria-haspopup="dialog"
  onclick={() => (open = true)}
>
  {#if icon}
    <Icon name={icon} />
  {:else}
    <svg viewBox="0 0 16 4" aria-hidden="true"><path d="M2 2h0M8 2h0M14 2h0" /></svg>
  {/if}
  {label}
</button>
{#if open}
  <Dialog {title} {icon} sheet close={() => (open = false)}>
    <div class="stack" {@attach closeOnPick}>{@render children()}</div>
  </Dialog>
{/if}

<style>
  .more {
    flex: none;
    justify-content: center;
    white-space: nowrap;
  }
  svg {
    width: 14px;
    stroke: currentColor;
    stroke-width: 3.4;
    stroke-linecap: round;
  }
</style>
