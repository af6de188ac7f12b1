<script lang="ts">
  import ReplayButton from "../../moments/ReplayButton.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { Screen } from "../../wire";
  import { useTable } from "../connection.svelte";
  import Composer from "./Composer.svelte";
  import TypedLine from "./TypedLine.svelte";
  import { bookmark, countRead, fromOthers } from "./unread";

  /** `unread` counts what others have typed since the end of the log was last in sight. */
  let { screen, unread = $bindable() }: { screen: Screen; unread: number } = $props();

  const table = useTable();
  const READ = `delve.read.${table.id}`;
  let numbers = $state(true);
  let following = $state(true);
  let height = $state(0);
  let visibility = $state<Document["visibilityState"]>();
  let box: HTMLElement;
  let composer: Composer;
  const lines = $derived(table.liveLines.filter((line) => numbers || line.tone !== "aside"));
  const me = $derived(screen.me);
  const heard = $derived(fromOthers(table.liveLines, me));

  // A log that is sent afresh has new numbers, so the place is then found by its bookmark.
  let lastRead: number | undefined;
  $effect(() => {
    const inSight = height && box.clientHeight && following && visibility === "visible";
    const read = inSight
      ? heard.length
      : heard.findIndex(({ n }) => n === lastRead) + 1 || countRead(heard, Number(localStorage.getItem(READ)));
    if (read && heard[read - 1].n !== lastRead) localStorage.setItem(READ, String(bookmark(heard, read)));
    lastRead = heard[read - 1]?.n;
    unread = heard.length - read;
  });

  function follow(log: HTMLElement) {
    const toEnd = () => following && log.scrollTo(0, log.scrollHeight);
    const resized = new ResizeObserver(() => {
      height = log.clientHeight;
      toEnd();
    });
    resized.observe(log);
    $effect(() => void (lines && toEnd()));
    return () => resized.disconnect();
  }

  // Only scrolling back lets go of the end. New lines or a new size may have left it behind for a moment.
  let top = 0;
  function scrolled({ scrollHeight, scrollTop, clientHeight }: HTMLElement) {
    following = scrollHeight - scrollTop - clientHeight < 60 || (following && scrollTop >= top);
    top = scrollTop;
  }
</script>

<svelte:document bind:visibilityState={visibility} />

<!-- The announcer reads out what is new, wherever the log is. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class="log"
  role="log"
  aria-live="off"
  aria-label="What has happened"
  tabindex="0"
  onscroll={({ currentTarget }) => scrolled(currentTarget)}
  bind:this={box}
  {@attach follow}
>
  {#each lines as line (line.n)}
    {#if line.tone === "heading"}
      <h3><Icon name={line.icon} /> {line.speaker}</h3>
      <p class="story">{line.text}</p>
    {:else if line.person || line.tone === "chat"}
      <TypedLine {line} reply={line.to && line.person !== me ? () => composer.replyTo(line.to!) : undefined} />
    {:else if line.breakdown}
      <details class={line.tone}>
        <summary>{line.text}</summary>
        <ul class="aside">
          {#each line.breakdown as part, index (index)}<li>{part}</li>{/each}
        </ul>
      </details>
    {:else}
      <p class={line.tone}>
        <Icon name={line.icon} size="1em" />
        {#if line.tone === "secret"}<b>Secret:</b>{:else if line.speaker}<b>{line.speaker}:</b>{/if}
        {line.text}
      </p>
    {/if}
  {:else}
    <p class="story faint"><i>The story will be written here. Meanwhile, say hello below.</i></p>
  {/each}
</div>
{#if unread && !following}
  <button class="button primary" onclick={() => (following = true)}>{unread} unread below</button>
{/if}
<div class="row"><ReplayButton since="turn" label="Replay since my last turn" /></div>
<Composer {screen} sent={() => (following = true)} bind:this={composer}>
  <button
    type="button"
    class="button"
    aria-pressed={numbers}
    aria-label="Show the numbers"
    title="Show the numbers"
    onclick={() => (numbers = !numbers)}
  >
    <Icon name="rolling-dices" />
  </button>
</Composer>

<style>
  .log {
    flex: 1;
    min-height: 80px;
    overflow-y: auto;
    font-size: 0.98rem;
  }
  p {
    margin: 4px 0;
    animation: arrive 0.4s;
  }
  h3 {
    margin-top: 14px;
    padding-top: 8px;
    border-top: 1px solid var(--rule);
    color: var(--accent);
  }
  summary {
    min-height: 24px;
    padding: 2px 0;
    color: inherit;
  }
  ul {
    padding-left: 18px;
  }
  .aside {
    margin: 2px 0;
    color: var(--faint);
    font-size: 0.86em;
  }
  .secret {
    padding: 4px 8px;
    border-left: 3px solid var(--bad);
    border-radius: 4px;
    background: var(--raised);
  }
  @keyframes arrive {
    from {
      opacity: 0;
    }
  }
</style>
