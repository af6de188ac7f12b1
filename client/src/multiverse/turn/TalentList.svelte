<script lang="ts">
  import type { Offer } from "../../table/connection.svelte";
  import { isBarred, isSeldom } from "./choices";
  import TalentButton from "./TalentButton.svelte";

  /** This lists what can be done. Folded away are what is seldom wanted, and what cannot be done, with the reasons. */
  let { of, target }: { of: Offer[]; target?: (offer: Offer) => string | undefined } = $props();

  const barred = $derived(of.filter(isBarred));
  const rare = $derived(of.filter((offer) => isSeldom(offer) && !offer.button.barred));
  const open = $derived(
    of
      .filter((offer) => !barred.includes(offer) && !rare.includes(offer))
      .toSorted((a, b) => Number(!!b.button.suggested) - Number(!!a.button.suggested)),
  );
  const key = ({ question, button }: Offer) => question.role + button.label + JSON.stringify(button.answer);
</script>

{#snippet list(offers: Offer[])}
  {#each offers as offer (key(offer))}<TalentButton {offer} target={target?.(offer)} />{/each}
{/snippet}

{#snippet folded(title: string, offers: Offer[], open: boolean)}
  {#if offers.length}
    <details {open}>
      <summary>{title} ({offers.length})</summary>
      <div class="stack">{@render list(offers)}</div>
    </details>
  {/if}
{/snippet}

{@render list(open)}
{@render folded("Sacrifices and bare hands", rare, !open.length)}
{@render folded("Not possible now", barred, !open.length && !rare.length)}
