<script lang="ts">
  import type { Span } from "../wire";

  /** This draws Markdown that the server has read. With `open`, a `[[link]]` is a button that gives its card's name. */
  let { spans, open }: { spans: Span[]; open?: (name: string) => void } = $props();

  const ELEMENTS = /^(p|em|strong|s|code|pre|blockquote|ul|li|table|thead|tbody|tr|th|td)$/;
</script>

{#snippet drawn(list: Span[])}
  {#each list as { tag = "", text = "", children = [], target = "" }, index (index)}
    {#if tag === "br" || tag === "hr"}
      <svelte:element this={tag} />
    {:else if tag === "a" && /^https?:\/\//i.test(target)}
      <a href={target} title={target} target="_blank" rel="noopener noreferrer">{@render drawn(children)}</a>
    {:else if tag === "card" && open}
      <button type="button" class="card" onclick={() => open(target)}>{text}</button>
    {:else if tag === "heading"}
      <p class="heading">{@render drawn(children)}</p>
    {:else if tag === "ol"}
      <ol start={Number(target || 1)}>{@render drawn(children)}</ol>
    {:else if ELEMENTS.test(tag)}
      <svelte:element this={tag}>{text}{@render drawn(children)}</svelte:element>
    {:else}{text}{@render drawn(children)}{/if}
  {/each}
{/snippet}

<div class="markup">{@render drawn(spans)}</div>

<style>
  .markup {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .markup :global(:is(p, pre)) {
    white-space: pre-wrap;
  }
  .markup > :global(* + *) {
    margin-top: 0.4em;
  }
  .markup :global(:is(ul, ol)) {
    padding-left: 1.5em;
    list-style: revert;
  }
  .markup :global(blockquote) {
    margin-inline: 0;
    padding-left: 10px;
    border-left: 3px solid var(--rule);
  }
  .markup :global(:is(th, td)) {
    padding: 1px 6px;
    border-bottom: 1px solid var(--rule);
    text-align: left;
  }
  .heading {
    font-size: 1.1em;
    font-weight: 700;
  }
  a,
  .card {
    color: var(--accent);
    text-decoration: underline;
  }
</style>
