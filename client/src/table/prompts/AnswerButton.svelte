<script lang="ts">
  import { preferences } from "../../preferences.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { useTable, type Offer } from "../connection.svelte";

  /**
   * This shows one listed answer. A `brief` one leaves out its note, unless this device asks for them all. An `explained`
   * one keeps its note even when it is barred.
   */
  type Props = { offer: Offer; brief?: boolean; explained?: boolean; text?: string; done?: () => void };
  let { offer, brief = false, explained = false, text, done }: Props = $props();

  const table = useTable();
  const button = $derived(offer.button);
  const note = $derived(brief && !preferences.notes ? "" : button.barred || button.note);

  async function press() {
    if (await table.press(offer, text ? { text } : {})) done?.();
  }
</script>

<button
  class={["button", { primary: button.suggested, sending: table.sending === offer.question.id }]}
  aria-pressed={button.on ?? undefined}
  aria-disabled={!!button.barred}
  title={note ? undefined : button.barred || button.note || undefined}
  onclick={press}
>
  <Icon name={button.icon} size={note ? "1.6em" : "1.15em"} />
  <span class="grow">
    <span class="name">
      <b>{button.label}</b>
      {#if button.cost}<span class="cost">{button.cost}</span>{/if}
    </span>
    {#if button.odds}
      <small class="odds">{button.odds.map((odds) => `${odds.label} ${odds.percent}%`).join(" · ")}</small>
    {/if}
    {#if explained && button.barred && button.note}<small>{button.note}</small>{/if}
    {#if note}<small>{note}</small>{/if}
    {#if button.opinion}<small><i>{button.opinion}</i></small>{/if}
  </span>
</button>

<style>
  .name {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 6px;
  }
  b {
    line-height: 1.1;
  }
  small {
    display: block;
    font-size: 0.84em;
    line-height: 1.15;
  }
  .cost {
    padding: 0 6px;
    border: 1px solid;
    border-radius: 99px;
    font-size: 0.8em;
    line-height: 1.25;
    white-space: nowrap;
  }
  .sending {
    opacity: 0.6;
  }
</style>
