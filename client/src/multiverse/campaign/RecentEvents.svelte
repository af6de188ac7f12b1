<script lang="ts" module>
  import type { Line } from "../../wire";

  /** This is the last line that was looked at, and the news then. It outlasts the change from one stage to another. */
  let read: { last?: Line; news: Line[] } = { news: [] };
</script>

<script lang="ts">
  import { useTable } from "../../table/connection.svelte";
  import { wordsOf } from "../../table/log/words";
  import Icon from "../../ui/Icon.svelte";

  /** This shows what has come of the party's latest step, `except` what the screen says elsewhere. */
  let { except = [], element = $bindable() }: { except?: string[]; element?: HTMLElement } = $props();

  const MOST = 7;
  const table = useTable();
  const heading = table.lines.findLastIndex(({ tone }) => tone === "heading");
  const resuming = table.lines.findIndex((line) => line === read.last) > heading;
  let last: Line | undefined = resuming ? read.last : table.lines[heading];
  let lines = $state.raw((resuming ? read.news : []) as typeof table.lines);

  if (!resuming) read = { news: [] };

  // A step's lines come in a burst. Those that follow within a moment, such as a bot's, belong with it.
  let since = 0;
  let shown: typeof table.lines = [];
  $effect.pre(() => {
    const fresh = table.lines.slice(last ? table.lines.findIndex((line) => line === last) + 1 : -MOST);
    const told = fresh.filter(
      ({ tone, text, aloud }) => text && !aloud && tone !== "aside" && tone !== "chat" && tone !== "heading",
    );
    last = read.last = table.lines.at(-1);
    if (!told.length && !fresh.some(({ tone }) => tone === "heading")) return;
    shown = [...(Date.now() - since < 400 ? shown : []), ...told];
    // Story outlasts bookkeeping, when there is too much.
    const spare = shown.filter(({ story }) => !story).slice(0, Math.max(0, shown.length - MOST));
    lines = read.news = shown.filter((line) => !spare.includes(line)).slice(-MOST);
    since = Date.now();
  });
  const news = $derived(lines.filter(({ text }) => !except.some((said) => said && text.endsWith(said))));
</script>

{#if news.length}
  <div class="latest" bind:this={element}>
    {#each news as line (line.n)}
      <p class={line.tone}>
        <Icon name={line.icon} size="1em" />
        {#if line.speaker}<b>{line.speaker}:</b>{/if}
        {wordsOf(line)}
      </p>
    {/each}
  </div>
{/if}

<style>
  .latest {
    display: grid;
    gap: 3px;
    padding: 2px 0 2px 10px;
    border-left: 3px solid var(--gold);
  }
  p {
    animation: arrive 0.5s;
  }
  p:not(.story) {
    font-size: 0.92em;
  }
  @keyframes arrive {
    from {
      opacity: 0;
    }
  }
</style>
