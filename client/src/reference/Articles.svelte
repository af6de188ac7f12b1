<script lang="ts">
  import type { Article } from "../wire";
  import ArticleView from "./ArticleView.svelte";
  import { indexed, search, SOURCES } from "./search";

  let { articles, query }: { articles: Article[]; query: string } = $props();

  const AT_ONCE = 30;
  const index = $derived(indexed(articles));
  let topic = $state("");
  let source = $state<keyof typeof SOURCES | "">("");
  const found = $derived(
    search(index, query).filter(
      (article) => (!topic || article.topic === topic) && (!source || article.sources.includes(source)),
    ),
  );
  let shown = $derived(Math.min(found.length, AT_ONCE));
</script>

<div class="row">
  <select class="grow" aria-label="Topic" bind:value={topic}>
    <option value="">Every topic</option>
    {#each new Set(articles.map(({ topic }) => topic)) as name (name)}<option>{name}</option>{/each}
  </select>
  <select aria-label="Source" bind:value={source}>
    <option value="">Any source</option>
    {#each Object.entries(SOURCES) as [value, name] (value)}<option {value}>{name}</option>{/each}
  </select>
</div>
<p class="faint">
  <b role="status">{found.length || "Nothing"} found.</b>
  Book is the game's own rule, in our words. A Ruling settles what the book leaves open. House is our design, or homebrew.
</p>
{#each found.slice(0, shown) as article (article)}<ArticleView {article} topical />{/each}
{#if shown < found.length}<p><button class="button" onclick={() => (shown += 3 * AT_ONCE)}>Show more</button></p>{/if}
