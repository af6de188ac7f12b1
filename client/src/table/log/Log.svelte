<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import { useTable } from "../connection.svelte";
  import { unsent } from "../prompts/unsent.svelte";

  const table = useTable();
  let numbers = $state(true);
  let following = true;
  const lines = $derived(table.lines.filter((line) => numbers || line.tone !== "aside"));

  function follow(log: HTMLElement) {
    const toEnd = () => following && log.scrollTo(0, log.scrollHeight);
    const resized = new ResizeObserver(toEnd);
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

  async function say(event: Event) {
    event.preventDefault();
    const said = unsent.chat;
    unsent.chat = "";
    following = true;
    if (said.trim() && !(await table.send({ command: "say", text: said }))) unsent.chat = said + unsent.chat;
  }
</script>

<!-- The announcer reads out what is new, wherever the log is. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class="log"
  role="log"
  aria-live="off"
  aria-label="What has happened"
  tabindex="0"
  onscroll={({ currentTarget }) => scrolled(currentTarget)}
  {@attach follow}
>
  {#each lines as line (line.n)}
    {#if line.tone === "heading"}
      <h3><Icon name={line.icon} /> {line.speaker}</h3>
      <p class="story">{line.text}</p>
    {:else if line.tone === "chat" && line.icon}
      {const [working, comment] = $derived(line.text.split("\n"))}
      <!-- A repeated roll has a total for each throw. -->
      {#each [...working.matchAll(/(.+?) = (-?\d+)(?:; |$)/g)] as [, dice, total], index (index)}
        <p class="roll">
          <Icon name={line.icon} size="1.7em" />
          <span class="grow">
            {#if !index}<b>{line.speaker}</b> rolls <i>{comment}</i><br />{/if}<span class="faint">{dice}</span>
          </span>
          <strong>{total}</strong>
        </p>
      {/each}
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
<form class="row" onsubmit={say}>
  <input class="grow" aria-label="Chat" placeholder="Chat, or /roll d6" maxlength="1000" bind:value={unsent.chat} />
  <button class="button">Send</button>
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
</form>

<style>
  .log {
    flex: 1;
    min-height: 120px;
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
  .chat,
  .secret {
    padding: 4px 8px;
    border-left: 3px solid var(--friend);
    border-radius: 4px;
    background: var(--raised);
  }
  .roll {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 4px 8px;
    border: 1px solid var(--gold);
    border-radius: 9px;
  }
  .roll strong {
    color: var(--gold);
    font-size: 1.5em;
  }
  .secret {
    border-color: var(--bad);
  }
  @keyframes arrive {
    from {
      opacity: 0;
    }
  }
</style>
