<script lang="ts">
  import ArticleView from "../reference/ArticleView.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { HeroSummary } from "../wire";
  import Numbers from "./Numbers.svelte";

  let { summary }: { summary: HeroSummary } = $props();
</script>

<p class="story"><b>{summary.title}.</b> <i>{summary.text}</i></p>
<Numbers {summary} />
{#each summary.parts as { title, note, lines } (title)}
  <section>
    <h3>{title} <small class="faint">{note}</small></h3>
    {#each lines.filter(({ name }) => name) as { label, name, text, icon }, index (index)}
      <p><Icon name={icon} /> <b>{name}.</b> {text} <span class="faint">{label}</span></p>
    {:else}
      <p class="faint">None yet.</p>
    {/each}
  </section>
{/each}
<details>
  <summary>Rules</summary>
  <div class="stack">
    {#each summary.rules as article, index (index)}<ArticleView {article} />{/each}
  </div>
</details>

<style>
  p {
    margin-top: 3px;
  }
  small {
    font: 0.9rem var(--plain);
  }
</style>
