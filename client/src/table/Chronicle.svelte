<script lang="ts">
  import { explain } from "../api";
  import { download } from "../download";
  import Loading from "../ui/Loading.svelte";
  import type { Chronicle } from "../wire";
  import { useTable } from "./connection.svelte";

  const table = useTable();
  const chronicle = table.fetch<Chronicle>("/chronicle");

  const save = (markdown: string) =>
    download(`${table.screen?.title}.md`, new Blob([markdown], { type: "text/markdown" }));
</script>

{#await chronicle}
  <Loading text="Turning back the pages…" />
{:then { lines, markdown }}
  <p><button class="button" onclick={() => save(markdown)}>Download as Markdown</button></p>
  <article class="story">
    {#each lines as line, index (index)}
      {#if line.tone === "heading"}
        <h3>{line.speaker}</h3>
        <p><i>{line.text}</i></p>
      {:else if line.speaker}
        <blockquote><b>{line.speaker}:</b> {line.text}</blockquote>
      {:else}
        {line.text + " "}
      {/if}
    {:else}
      <p>The story begins when the party takes a quest.</p>
    {/each}
  </article>
{:catch error}
  <p class="bad">{explain(error)}</p>
{/await}

<style>
  article {
    font-size: 1.12rem;
    line-height: 1.45;
  }
  h3 {
    margin-top: 16px;
    color: var(--accent);
  }
  blockquote {
    margin: 6px 0;
    padding-left: 12px;
    border-left: 3px solid var(--rule);
  }
</style>
