<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import type { Article } from "../wire";
  import { SOURCES } from "./search";

  let { article, topical = false }: { article: Article; topical?: boolean } = $props();

  const [heading, ...rows] = $derived(article.table ?? []);
  const tagline = $derived(
    [topical && article.topic !== article.name && article.topic, article.tagline].filter(Boolean),
  );
</script>

<article aria-label={article.name}>
  <header class="row">
    <Icon name={article.icon} size="1.5em" />
    <div class="grow">
      <h2>{article.name}</h2>
      <small class="faint">{tagline.join(" · ")}</small>
    </div>
    {#each article.sources as source (source)}<small class={["source", source]}>{SOURCES[source]}</small>{/each}
  </header>
  {#if article.flavor}<p class="story faint"><i>{article.flavor}</i></p>{/if}
  {#each article.lines as [label, text], index (index)}
    <p>
      <b>{label}</b>
      {#each String(text).split(/(Ruling[^:.]*:)/) as piece, at (at)}{#if at % 2}<b class="ruling">
            {piece}
          </b>{:else}{piece}{/if}{/each}
    </p>
  {/each}
  {#if heading}
    <table>
      <thead>
        <tr>
          {#each heading as cell, index (index)}<th>{cell}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as row, index (index)}<tr>
            {#each row as cell, at (at)}<td>{cell}</td>{/each}
          </tr>{/each}
      </tbody>
    </table>
  {/if}
  {#if article.elements}<p class="faint"><b>{article.elements.join(", ")}</b></p>{/if}
</article>

<style>
  article {
    padding: 8px 12px 10px;
    border: 1px solid var(--rule);
    border-radius: 10px;
    background: var(--raised);
    break-inside: avoid;
  }
  header {
    flex-wrap: nowrap;
    color: var(--accent);
    line-height: 1.1;
  }
  h2 {
    font-size: 1.15rem;
  }
  p {
    margin-top: 4px;
  }
  .source {
    padding: 2px 8px;
    border: 1px solid;
    border-radius: 99px;
    white-space: nowrap;
  }
  .book {
    color: var(--good);
  }
  .ruling {
    color: var(--friend);
  }
  table {
    width: 100%;
    margin-top: 4px;
    border-collapse: collapse;
    font-size: 0.9em;
    overflow-wrap: break-word;
  }
  th,
  td {
    padding: 3px 6px 3px 0;
    border-top: 1px solid var(--rule);
    text-align: left;
    vertical-align: top;
  }
</style>
