<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import { useTable, type Offer } from "./connection.svelte";

  /** One listed answer. A `brief` one leaves out its note. */
  type Props = { offer: Offer; brief?: boolean; text?: string; done?: () => void };
  let { offer, brief = false, text, done }: Props = $props();

  const table = useTable();
  const button = $derived(offer.button);
  const note = $derived(brief ? "" : button.barred || button.note);

  async function press() {
    if (await table.press(offer, text ? { text } : {})) done?.();
  }
</script>

<button
  class={["button", { primary: button.suggested, sending: table.sending === offer.question.id }]}
  aria-pressed={button.on ?? undefined}
  aria-disabled={!!button.barred}
  title={brief ? button.barred || button.note : undefined}
  onclick={press}
>
  <Icon name={button.icon} size={note ? "1.6em" : "1.15em"} />
  <span class="grow">
    {#if button.cost}<span class="cost">{button.cost}</span>{/if}
    <b>{button.label}</b>
    {#if button.odds}
      <small class="odds">{button.odds.map((odds) => `${odds.label} ${odds.percent}%`).join(" · ")}</small>
    {/if}
    {#if note}<small>{note}</small>{/if}
  </span>
</button>

<style>
  b {
    display: block;
    line-height: 1.1;
  }
  small {
    display: block;
    font-size: 0.84em;
    line-height: 1.15;
  }
  .cost {
    float: right;
    margin-left: 6px;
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
