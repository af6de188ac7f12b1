<script lang="ts">
  import { useTable, type Offer } from "../../table/connection.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { useFocus } from "../focus.svelte";

  /** This offers a talent with its odds. One that covers an area is used only once the map has shown that area. */
  let { offer, target = "" }: { offer: Offer; target?: string } = $props();

  const [table, focus] = [useTable(), useFocus()];
  const button = $derived(offer.button);
  const drawn = $derived(JSON.stringify(focus.drawn?.answer) === JSON.stringify(button.answer));

  function press() {
    if (button.area && !button.barred && !drawn) return void (focus.aimed = button);
    focus.aimed = undefined;
    table.press(offer);
  }

  function hover(event: PointerEvent, over: boolean) {
    const stays = button.answer.type === "aim" && button.label === focus.talent;
    if (event.pointerType === "mouse" && button.range && (over || !stays)) focus.aimed = over ? button : undefined;
  }
</script>

<div>
  <button
    class={[
      "button",
      "grow",
      { primary: button.suggested, aimed: button.area && drawn, sending: table.sending === offer.question.id },
    ]}
    aria-pressed={button.on ?? undefined}
    aria-disabled={!!button.barred}
    onclick={press}
    onpointerenter={(event) => hover(event, true)}
    onpointerleave={(event) => hover(event, false)}
  >
    <Icon name={button.icon} size="1.5em" />
    <span class="grow">
      <span class="name">
        <b class="grow">{button.label}{target && ` → ${target}`}</b> <small>{button.cost}</small>
      </span>
      {#if button.odds}<small>
          <b>{button.odds.map(({ label, percent }) => `${label} ${percent}%`).join(" · ")}</b>
        </small>{/if}
      <small>{button.note}</small>
      <small>{button.barred}</small>
      {#if button.area && !button.barred}
        <small class="next">{drawn ? "Tap to use it on the orange area" : "Tap to see its area first"}</small>
      {/if}
    </span>
  </button>
  {#if button.rule}
    <button
      class="button why"
      aria-label="Rules for {button.label}"
      onclick={() => (focus.rule = { id: button.rule!, breakdown: button.breakdown })}
    >
      ?
    </button>
  {/if}
</div>

<style>
  div,
  .name {
    display: flex;
    gap: 3px;
  }
  .button {
    padding: 4px 9px;
    line-height: 1.12;
  }
  small {
    display: block;
    font-size: 0.82em;
  }
  .next {
    font-style: italic;
  }
  .aimed {
    box-shadow: 0 0 0 3px #f0902a;
  }
  .aimed .next {
    font-weight: 700;
  }
  .why {
    justify-content: center;
    min-width: 34px;
    color: var(--faint);
  }
  .sending {
    opacity: 0.6;
  }
</style>
