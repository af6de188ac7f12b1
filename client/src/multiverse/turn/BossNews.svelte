<script lang="ts">
  import { useTable } from "../../table/connection.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { Cue, MultiverseView } from "../../wire";

  /** This shows what a boss has said this round, and each attack that is about to land. */
  let { view }: { view: MultiverseView } = $props();

  const table = useTable();
  const said = $derived.by(() => {
    const lines: Cue[] = table.lines;
    const latest = lines.findLast(({ speech, tone }) => speech || tone === "heading");
    return latest?.speech ? latest : undefined;
  });
</script>

{#each view.announced as { name, text, caught }, index (index)}
  <p class="announced">
    <Icon name="hazard-sign" />
    <b>{name}</b> hits the red squares next round: {text}
    {#if caught.length}<b>In its way: {caught.join(", ")}.</b>{/if}
  </p>
{/each}
{#if said}<p class="said"><Icon name={said.icon} /> <i>{said.text}</i></p>{/if}

<style>
  p {
    padding: 1px 7px;
    border-left: 4px solid var(--rule);
    font-size: 0.88rem;
    line-height: 1.2;
  }
  .announced {
    border-color: var(--bad);
  }
</style>
