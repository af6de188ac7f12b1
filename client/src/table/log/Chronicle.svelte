<script lang="ts">
  import { explain, request } from "../../api";
  import { download, localPaper } from "../../download";
  import Loading from "../../ui/Loading.svelte";
  import type { Chronicle } from "../../wire";
  import { useTable } from "../connection.svelte";
  import TypedLine from "./TypedLine.svelte";

  const table = useTable();
  const chronicle = table.fetch<Chronicle>("/chronicle");

  const save = (title: string, markdown: string) =>
    download(`${title}.md`, new Blob([markdown], { type: "text/markdown" }));

  const headings: HTMLElement[] = $state([]);

  function turnTo(index: number) {
    headings[index].focus();
    headings[index].scrollIntoView();
  }

  let printing = $state(false);
  let trouble = $state("");

  async function print(title: string) {
    if (printing) return;
    [printing, trouble] = [true, ""];
    try {
      const response = await request(`/tables/${table.id}/chronicle/pdf?paper=${localPaper()}`);
      download(`${title}.pdf`, await response.blob());
    } catch (error) {
      trouble = explain(error);
    }
    printing = false;
  }
</script>

{#await chronicle}
  <Loading text="Turning back the pages…" />
{:then { title, lines, markdown }}
  {const tales = lines.filter(({ opens }) => opens)}
  <p class="row">
    <button class="button" onclick={() => print(title)} aria-busy={printing}>Download as a PDF</button>
    <button class="button" onclick={() => save(title, markdown)}>Download as Markdown</button>
  </p>
  {#if trouble}<p class="bad" role="alert">{trouble}</p>{/if}
  {#if tales.length > 1}
    <nav aria-label="Chapters">
      <ol>
        {#each tales as tale (tale)}
          <li><button onclick={() => turnTo(lines.indexOf(tale))}>{tale.speaker}</button></li>
        {/each}
      </ol>
    </nav>
  {/if}
  <article class="story">
    {#each lines as line, index (index)}
      {#if line.kind === "part"}
        <h3 class={{ tale: line.opens }} tabindex="-1" bind:this={headings[index]}>{line.speaker}</h3>
      {:else if line.kind === "scene"}
        <h4>{line.speaker}</h4>
      {:else if line.kind === "typed"}
        <TypedLine {line} />
      {:else if line.kind === "speech"}
        <blockquote><b>{line.speaker}:</b> {line.text}</blockquote>
      {:else}
        <p>
          {#each line.spans ?? [] as { tag, text }, at (at)}{#if tag}<i>{text}</i>{:else}{text}{/if}{/each}
        </p>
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
    overflow-wrap: anywhere;
  }
  article > p {
    margin: 0.5em 0;
  }
  ol {
    margin: 8px 0;
    padding-left: 1.6em;
    font-family: var(--book);
    list-style: decimal;
  }
  li button {
    min-height: 28px;
    text-align: left;
    text-decoration: underline;
  }
  h3,
  h4 {
    margin: 16px 0 0;
    color: var(--accent);
  }
  .tale {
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
