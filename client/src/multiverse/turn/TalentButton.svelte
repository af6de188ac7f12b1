<script lang="ts">
  import { useTable, type Offer } from "../../table/connection.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { useFocus } from "../focus.svelte";
  import { actionsIn, gistOf, sameAnswer } from "./choices";
  import Tile from "./Tile.svelte";

  /**
   * This offers a talent with its odds, in full or as a `tile` of the question bar. One that covers an area is used only
   * once the map has shown that area.
   */
  type Props = { offer: Offer; target?: string; targetOnly?: boolean; tile?: boolean };
  let { offer, target = "", targetOnly = false, tile = false }: Props = $props();

  const [table, focus] = [useTable(), useFocus()];
  const button = $derived(offer.button);
  const drawn = $derived(sameAnswer(focus.drawn, button));
  const odds = $derived(button.odds?.map(({ label, percent }) => `${label} ${percent}%`).join(" · "));
  const states = $derived({
    primary: button.suggested,
    aimed: button.area && drawn,
    sending: table.sending === offer.question.id,
  });
  const alert = $derived.by(() => {
    if (!button.area || button.barred) return "";
    if (button.note?.includes("(an ally!)")) return drawn ? "Catches an ally! Tap to use" : "Catches an ally!";
    return drawn ? "Tap to use it here" : "Tap to see its area";
  });

  function press() {
    if (button.area && !button.barred && !drawn) return void (focus.aimed = button);
    focus.aimed = undefined;
    table.press(offer);
  }

  function hover(event: PointerEvent, over: boolean) {
    // A sheet hides the map, so an area has not been seen until the sheet has closed.
    if ((event.target as Element).closest("dialog")) return;
    const stays = button.answer.type === "aim" && button.label === focus.talent;
    if (event.pointerType === "mouse" && button.range && (over || !stays)) focus.aimed = over ? button : undefined;
  }
</script>

{#if tile}
  <Tile
    class={states}
    icon={button.icon}
    prefix={targetOnly ? `${button.label} → ` : ""}
    label={targetOnly ? target : button.label + (target && ` → ${target}`)}
    gist={gistOf(button)}
    {alert}
    actions={actionsIn(button.cost)}
    title={[odds, button.note].filter(Boolean).join("\n") || undefined}
    aria-pressed={button.on ?? undefined}
    aria-disabled={!!button.barred}
    onclick={press}
    onpointerenter={(event) => hover(event, true)}
    onpointerleave={(event) => hover(event, false)}
  />
{:else}
  <div>
    <button
      class={["button", "grow", states]}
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
        {#if odds}<small><b>{odds}</b></small>{/if}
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
        data-stays
        aria-label="Rules for {button.label}"
        onclick={() => (focus.rule = { id: button.rule!, breakdown: button.breakdown })}
      >
        ?
      </button>
    {/if}
  </div>
{/if}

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
