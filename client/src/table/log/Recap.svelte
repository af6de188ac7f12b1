<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import type { MultiverseView, Recap, Screen, AdventurersView } from "../../wire";
  import { playerOf } from "../seats/seats";
  import { wordsOf } from "./words";

  let { screen, recap }: { screen: Screen; recap: Recap } = $props();

  const view: AdventurersView | MultiverseView = $derived(screen.view);
  const hook = $derived("journey" in view ? view.journey?.hook.text : view.quest?.hook);
  const lines = $derived(recap.lines.filter(({ text }) => !hook || !text.startsWith(hook)));
  const party = $derived(screen.chairs.filter(({ kind, empty }) => kind === "player" && !empty));
  const question = $derived(screen.questions.find(({ blocking }) => blocking));
</script>

<div class="stack story">
  <p><b class="title">{screen.title}</b><br /><i>{recap.status}.</i></p>
  {#if hook}<p>{hook}</p>{/if}
  <ul class="row" aria-label="Who plays whom">
    {#each party as { id, name, icon } (id)}
      <li class="row">
        <Icon name={icon} size="2em" />
        <span><b>{name}</b><br /><span class="faint">{playerOf(screen, id)}</span></span>
      </li>
    {/each}
  </ul>
  {#if lines.length}<h3>{recap.missed ? "While you were away" : "The story so far"}</h3>{/if}
  {#each lines as line, index (index)}
    <p class="brief">
      {#if line.private}<i class="bad">Secret. {line.private}.</i>{/if}
      {#if line.speaker}<b>{line.speaker}:</b>{/if}
      {wordsOf(line)}
    </p>
  {/each}
  {#if recap.journal.length}<h3>From the journal</h3>{/if}
  {#each recap.journal as entry (entry.id)}<p class="brief"><b>{entry.author}:</b> {entry.text}</p>{/each}
  {#if question}
    <p class="next"><b>It is your move.</b> {question.title}</p>
  {:else if screen.awaited.length}
    <p class="next">The table is waiting for {screen.awaited.map(({ name }) => name).join(" and ")}.</p>
  {/if}
</div>

<style>
  h3 {
    color: var(--accent);
  }
  .title {
    font-size: 1.3rem;
  }
  ul {
    gap: 6px 18px;
    line-height: 1.05;
  }
  li > :global(svg) {
    color: var(--friend);
  }
  .next {
    padding: 8px 10px;
    border-left: 3px solid var(--accent);
    background: var(--raised);
  }
  .brief {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
</style>
