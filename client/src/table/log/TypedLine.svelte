<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import Markup from "../../ui/Markup.svelte";
  import type { Line } from "../../wire";

  /** This draws a line that a person typed or rolled. `reply` answers the same people in private. */
  let { line, reply }: { line: Line; reply?: () => void } = $props();

  const [working, comment] = $derived(line.text.split("\n"));
</script>

<div class={[line.icon ? "dice" : line.tone, { private: line.private, voiced: line.story }]}>
  {#if line.private}
    <p class="row mark">
      <Icon name="padlock" size="1em" />
      <span class="grow"><b>Secret.</b> {line.private}</span>
      {#if reply}<button onclick={reply} aria-label="Reply in private to {line.by || line.speaker}">Reply</button>{/if}
    </p>
  {/if}
  {#if line.icon}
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
  {:else}
    {#if line.speaker}
      <span class="speaker">
        <b>{line.speaker}</b>{#if line.by}&nbsp;<span class="faint">({line.by})</span>{/if}<b>:</b>&nbsp;
      </span>
    {/if}
    <Markup spans={line.spans ?? [{ tag: "p", text: line.text }]} />
  {/if}
</div>

<style>
  div {
    display: flow-root;
    margin: 4px 0;
  }
  .speaker {
    float: left;
  }
  .speaker + :global(div > :first-child:not(p)) {
    clear: left;
  }
  .voiced {
    font-family: var(--book);
  }
  .chat,
  .private {
    padding: 4px 8px;
    border-left: 3px solid var(--friend);
    border-radius: 4px;
    background: var(--raised);
  }
  .private {
    border: 1px dashed var(--bad);
    border-left: 3px solid var(--bad);
  }
  .mark {
    flex-wrap: nowrap;
    color: var(--bad);
    font: 0.86em var(--plain);
  }
  button {
    min-height: 24px;
    padding: 0 4px;
    text-decoration: underline;
  }
  .roll {
    display: flex;
    align-items: center;
    gap: 8px;
    margin: 4px 0;
    padding: 4px 8px;
    border: 1px solid var(--gold);
    border-radius: 9px;
  }
  strong {
    color: var(--gold);
    font-size: 1.5em;
  }
</style>
