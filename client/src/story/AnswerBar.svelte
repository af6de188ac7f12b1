<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { on } from "svelte/events";
  import { innerHeight, innerWidth } from "svelte/reactivity/window";
  import { useTable, type Offer } from "../table/connection.svelte";
  import AnswerButtons from "../table/prompts/AnswerButtons.svelte";
  import Waiting from "../table/prompts/Waiting.svelte";
  import { fitted } from "./fitting";

  /**
   * This is the question bar of a scene. It shows as many `answers` as fit with no scrolling, and gives up their notes
   * before any of the first `least`. Whatever it could not show in full is handed to `chores`, the row at its foot.
   */
  type Props = {
    title?: string;
    answers?: Offer[];
    least?: number;
    mostOnPhone?: number;
    /** While this holds, the bar keeps its height if it is not a low one, so that a map above it stays under the finger. */
    steady?: boolean;
    answer?: Snippet<[Offer, boolean]>;
    chores?: Snippet<[Offer[]]>;
    children?: Snippet;
  };
  let { title, answers = [], least = 2, mostOnPhone = 3, steady = false, answer, chores, children }: Props = $props();

  const table = useTable();
  let bar: HTMLElement;
  let contentHeight = $state(0);
  let squeeze = $state(0);
  const fit = $derived(fitted(answers.length, least, (innerWidth.current ?? 0) > 700 ? 6 : mostOnPhone, squeeze));
  const shown = $derived(answers.slice(0, fit.count));
  const left = $derived(answers.slice(fit.brief ? 0 : fit.count));
  const heldHeight = $derived(steady ? untrack(() => contentHeight) : 0);
  let fontsLoaded = $state(0);
  $effect(() => on(document.fonts, "loadingdone", () => fontsLoaded++));
  const layout = $derived(
    [innerWidth.current, innerHeight.current, fontsLoaded, ...answers.map(({ button }) => button.label)].join(),
  );
  $effect.pre(() => void (layout && (squeeze = 0)));
  $effect(() => {
    void [layout, contentHeight];
    if (!fit.last && bar.scrollHeight > bar.clientHeight + 1) squeeze++;
  });
</script>

<section class="dock panel" aria-label="Your move" bind:this={bar}>
  <div class={["stack", { steady }]} bind:offsetHeight={contentHeight} style:--held="{heldHeight}px">
    {@render children?.()}
    {#if title}<h3>{title}</h3>{/if}
    {#if shown.length}
      <div class={["answers", { brief: fit.brief, paired: !!answer }]}>
        {#if answer}
          {#each shown as offer (offer.button.label)}{@render answer(offer, fit.brief)}{/each}
        {:else}
          <AnswerButtons
            of={shown.map((offer) => (fit.brief ? { ...offer, button: { ...offer.button, opinion: "" } } : offer))}
            brief={fit.brief}
          />
        {/if}
      </div>
    {/if}
    <Waiting screen={table.screen!} />
    <div class="chores">{@render chores?.(left)}</div>
  </div>
</section>

<style>
  section {
    max-height: min(52dvh, max(44dvh, 17.5rem));
    padding: 4px 6px 3px;
    overflow-y: auto;
  }
  .stack {
    gap: 4px;
    justify-content: center;
    max-width: 62rem;
    margin: auto;
  }
  .steady {
    justify-content: safe center;
    min-height: var(--held);
    max-height: max(var(--held), 10rem);
    overflow-y: auto;
  }
  h3 {
    color: var(--accent);
    font-size: 1.02rem;
    text-align: center;
  }
  .answers {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px;
  }
  .answers > :global(.button) {
    flex: 1 1 max(15rem, 30%);
    min-width: 0;
    padding: 3px 8px;
  }
  .answers :global(.name) {
    flex-wrap: wrap;
    gap: 0 6px;
  }
  .answers :global(.cost) {
    white-space: normal;
  }
  .answers :global(.odds:has(+ small)) {
    float: left;
    margin-right: 0.5em;
    font-weight: 700;
  }
  @media (max-width: 700px) {
    :is(.brief, .paired) > :global(.button) {
      flex-basis: 45%;
      font-size: 0.94rem;
    }
  }
  .chores {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px 6px;
  }
  .chores:not(:has(:global(*))) {
    margin-top: -2px;
  }
  .chores > :global(.button:not(.primary)) {
    border-color: transparent;
    background: none;
    color: var(--faint);
    font-size: 0.95rem;
  }
  .chores > :global(.button b) {
    font-weight: inherit;
  }
  .chores > :global(.button.due) {
    border-color: var(--gold);
    background: var(--glow);
    color: var(--ink);
    font-weight: 700;
  }
  @media (hover: hover) {
    .chores > :global(.button:hover) {
      border-color: var(--accent);
    }
  }
  @media (max-width: 700px) {
    section {
      padding-bottom: 2px;
    }
    .chores {
      gap: 0;
    }
    .chores > :global(.button:not(.primary)) {
      flex: 1 1 auto;
      flex-direction: column;
      justify-content: center;
      gap: 0;
      min-width: 44px;
      min-height: 42px;
      padding: 1px 4px;
      font-size: min(0.8rem, 15px);
      line-height: 1.1;
    }
    .chores > :global(.button > svg) {
      width: 20px !important;
      height: 20px !important;
    }
  }
  @media (min-width: 701px) {
    section {
      padding: 8px 12px 4px;
    }
    .stack {
      gap: 6px;
    }
    .answers > :global(.button) {
      max-width: 30rem;
      padding: 5px 10px;
    }
    h3 {
      font-size: 1.15rem;
    }
  }
  /* The bar stands beside the stage. */
  @media (min-width: 601px) and (max-width: 900px) and (max-height: 500px) {
    section {
      max-height: none;
    }
  }
</style>
