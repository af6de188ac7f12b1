<script lang="ts">
  import { explain } from "../../api";
  import { download } from "../../download";
  import Loading from "../../ui/Loading.svelte";
  import type { Chronicle } from "../../wire";
  import { useTable } from "../connection.svelte";
  import TypedLine from "./TypedLine.svelte";

  const table = useTable();
  const chronicle = table.fetch<Chronicle>("/chronicle");

  const save = (title: string, markdown: string) =>
    download(`${title}.md`, new Blob([markdown], { type: "text/markdown" }));
</script>

{#await chronicle}
  <Loading text="Turning back the pages…" />
{:then { title, lines, markdown }}
  {const several = lines.filter(({ opens }) => opens).length > 1}
  <p><button class="button" onclick={() => save(title, markdown)}>Download as Markdown</button></p>
  <article class="story">
    {#each lines as line, index (index)}
      {#if line.tone === "heading"}
        {#if several && !line.opens}<h4>{line.speaker}</h4>{:else}<h3 class={{ several }}>{line.speaker}</h3>{/if}
        <p><i>{line.text}</i></p>
      {:else if line.person}
        <TypedLine {line} />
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
  h3,
  h4 {
    margin: 16px 0 0;
    color: var(--accent);
  }
  .several {
    margin-top: 28px;
    border-bottom: 3px double var(--rule);
    font-size: 1.5rem;
  }
  blockquote {
    margin: 6px 0;
    padding-left: 12px;
    border-left: 3px solid var(--rule);
  }
</style>
