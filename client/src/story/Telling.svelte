<script lang="ts">
  import Picture from "../pictures/Picture.svelte";
  import { personNamed, usePictures } from "../pictures/subjects.svelte";
  import type { Line } from "../wire";
  import Medallion from "./Medallion.svelte";

  /** This shows lines of the story as they would be read out. A speaker has their picture, or else their initial. */
  let { lines }: { lines: Line[] } = $props();

  const pictures = usePictures();
  const initial = (name: string) => [...name.replace(/^(the|an?) /i, "")][0].toUpperCase();
</script>

{#each lines as { text, speaker, tone }, at (at)}
  {#if tone === "heading"}
    <h3>{speaker}</h3>
    <p class="story">{text}</p>
  {:else if speaker}
    {const picture = $derived(pictures()?.[personNamed(speaker).id])}
    <div class="speech">
      <Medallion>
        {#if picture}<Picture id={picture} size="token" />{:else}<span aria-hidden="true">{initial(speaker)}</span>{/if}
      </Medallion>
      <p class="story"><b>{speaker}</b> “{text}”</p>
    </div>
  {:else}
    <p class={tone ?? "story"}>{text}</p>
  {/if}
{/each}

<style>
  h3,
  b {
    color: var(--accent);
  }
  .speech {
    --face: 2.1em;
    display: flex;
    align-items: center;
    gap: 0.7em;
    margin: 4px;
  }
  .speech > :global(.medallion) {
    font-size: inherit;
    box-shadow:
      0 0 0 1px var(--paper),
      0 0 0 3px var(--gold);
  }
  span {
    font-size: 1.3em;
  }
  b {
    display: block;
    font-size: 0.88em;
    line-height: 1;
  }
</style>
