<script lang="ts">
  import { warn } from "../notices.svelte";
  import type { BuilderOffer, BuilderSection } from "../wire";
  import type { Building } from "./building.svelte";
  import Offer from "./Offer.svelte";

  /** Of the sections that fold, the one that is `next` to be seen to is open. */
  type Props = { section: BuilderSection; building: Building; next: boolean; take: (id: string) => void };
  let { section, building, next, take }: Props = $props();

  const look = $derived(section.look ?? "cards");
  const tap = (offer: BuilderOffer) => (offer.barred && !building.waiting ? warn(offer.barred) : take(offer.id));
  const due = $derived(next);
  let open = $derived(due);
</script>

{#snippet turn(offer: BuilderOffer, sign: string)}
  <button
    class="button turn"
    data-repeats
    aria-label={offer.label}
    aria-disabled={!!offer.barred}
    onclick={() => tap(offer)}
  >
    {sign}
  </button>
{/snippet}

{#snippet contents()}
  {#each section.blanks ?? [] as { name, label, value, most } (name)}
    <label class="field">
      {label}
      <input
        maxlength={most}
        value={building.texts[name] ?? value}
        oninput={(event) => building.write(name, event.currentTarget.value, most)}
      />
    </label>
  {/each}
  {#each section.dials ?? [] as dial (dial.label)}
    <div class="row dial">
      <span class="grow"><b>{dial.label}</b> <small class="faint">{dial.note}</small></span>
      {@render turn(dial.less, "−")}
      <output aria-label={dial.label}>{dial.value}</output>
      {@render turn(dial.more, "+")}
    </div>
  {/each}
  {#if section.offers}
    <div class={look === "cards" ? "stack" : "row"}>
      {#each section.offers as offer (offer.id)}<Offer {offer} {look} tap={() => tap(offer)} />{/each}
    </div>
  {/if}
{/snippet}

{#if section.folds}
  <details aria-label={section.title} bind:open>
    <summary><b class="story">{section.title}</b> {section.note}</summary>
    {#if open}<div class="stack">{@render contents()}</div>{/if}
  </details>
{:else}
  <section class="stack" aria-label={section.title}>
    <h3>{section.title}</h3>
    {#if section.note}<p class="faint">{section.note}</p>{/if}
    {@render contents()}
  </section>
{/if}

<style>
  details {
    border-top: 1px solid var(--rule);
  }
  summary {
    padding: 10px 0 4px;
  }
  summary b {
    margin-right: 4px;
    color: var(--ink);
    font-size: 1.15rem;
  }
  .dial {
    flex-wrap: nowrap;
  }
  small {
    display: block;
    font-size: 0.82rem;
    line-height: 1.1;
  }
  .turn {
    justify-content: center;
    width: 44px;
    height: 44px;
    font-size: 1.4rem;
  }
  output {
    width: 1.2em;
    font-size: 1.4rem;
    font-weight: 700;
    text-align: center;
  }
</style>
