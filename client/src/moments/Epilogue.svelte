<script lang="ts">
  import type { Snippet } from "svelte";
  import SceneBackdrop from "../looks/SceneBackdrop.svelte";
  import { useTable } from "../table/connection.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { Epilogue } from "../wire";

  /** This page ends an adventure. The ending's own words are there at once, and the rest is fetched. */
  type Props = { outcome: Epilogue["outcome"]; title: string; text: string; children?: Snippet };
  let { outcome, title, text, children }: Props = $props();

  const table = useTable();
  const ICONS = { victory: "laurels-trophy", defeat: "tombstone", retreat: "flying-flag" };
  const look = $derived(table.screen?.view.look);
  let tries = $state(1);
  // A replay may pass an ending that is no longer the table's.
  const replaying = $derived(!!table.replay);
  const loaded = $derived(
    tries && !replaying
      ? Promise.all([table.fetch<Epilogue | null>("/epilogue"), import("./Reckoning.svelte")])
      : undefined,
  );

  /** The type shrinks a little, if that puts the whole page in one screenshot. Past that, the page scrolls. */
  function fit(page: HTMLElement) {
    const [SIZES, MARGIN] = [[1, 0.95, 0.9, 0.85], 10];
    const stage = page.parentElement!;
    const spare = () => stage.clientHeight - page.offsetHeight - MARGIN;
    function shrink() {
      for (const size of SIZES) {
        page.style.fontSize = `${size}rem`;
        if (spare() >= 0) break;
      }
      // What follows the page is all in sight or all below the fold, so that no line is cut in half.
      page.style.marginBottom = "";
      if (stage.scrollHeight > stage.clientHeight) page.style.marginBottom = `${Math.max(0, spare())}px`;
    }
    const resized = new ResizeObserver(() => requestAnimationFrame(shrink));
    for (const box of [page, stage]) resized.observe(box);
    return () => resized.disconnect();
  }
</script>

{#if look}<SceneBackdrop {look} />{/if}
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class={["epilogue", outcome]} aria-label="How it ended" tabindex="0">
  <div class="page" {@attach fit}>
    <header>
      <h2><Icon name={ICONS[outcome]} size="1.15em" /> {title}</h2>
      {#if text}<p class="story">{text}</p>{/if}
    </header>
    {#if loaded}
      {#await loaded then [epilogue, { default: Reckoning }]}
        {#if epilogue}<Reckoning {epilogue} />{/if}
      {:catch}
        <p class="more"><button class="button" onclick={() => tries++}>Show the route and the deeds</button></p>
      {/await}
    {/if}
  </div>
  {#if children}<div class="more stack">{@render children()}</div>{/if}
</section>

<style>
  section {
    --tone: var(--gold);
    position: absolute;
    inset: 0;
    display: grid;
    align-content: safe center;
    gap: 8px;
    padding: 5px;
    overflow-y: auto;
    outline-offset: -2px;
    container-type: inline-size;
  }
  .defeat {
    --tone: var(--bad);
  }
  .retreat {
    --tone: var(--accent);
  }
  .page {
    display: grid;
    gap: 5px;
    width: min(100%, 60rem);
    margin: 0 auto;
    padding: 6px 10px 8px;
    border: 3px double var(--tone);
    border-radius: 4px;
    background: var(--paper);
    box-shadow:
      inset 0 0 40px color-mix(in srgb, var(--rule) 40%, transparent),
      var(--shadow);
  }
  header,
  .more {
    text-align: center;
  }
  section > .more {
    gap: 4px;
    justify-self: center;
    font-size: 0.86rem;
  }
  section > .more > :global(p:not(:has(button))) {
    padding: 2px 8px;
    border-radius: 4px;
    background: var(--paper);
  }
  h2 {
    color: var(--tone);
    font-size: 1.5em;
  }
  .story {
    max-width: 44rem;
    margin: auto;
    font-size: 0.9em;
    font-style: italic;
    line-height: 1.15;
  }
  @container (min-width: 700px) {
    .page {
      gap: 12px;
      padding: 16px 28px;
    }
    h2 {
      font-size: 2.4em;
    }
    .story {
      font-size: 1.1em;
    }
  }
</style>
