<script lang="ts">
  import Dialog from "../../ui/Dialog.svelte";
  import { compendium } from "../compendium";

  let { id, breakdown = [], close }: { id: string; breakdown?: string[]; close: () => void } = $props();

  const block = $derived(compendium.blocks[id]);
  const symbol = $derived(
    block.kind === "meta"
      ? "Always on"
      : block.kind === "exploration"
        ? "Exploration activity"
        : block.kind === "reaction"
          ? "↺ Reaction"
          : `${"◆".repeat(block.actions)} ${block.actions} action${block.actions > 1 ? "s" : ""}`,
  );
  const mixed = $derived(block.lines.some(([label]) => label === "House rule:"));
</script>

<Dialog title={block.name} icon={block.icon} {close}>
  <p class="row head"><b class="grow">{symbol}</b> <span>{block.origin}</span></p>
  <p class="story"><i>{block.flavor}</i></p>
  {#each block.lines as [label, text], index (index)}<p><b>{label}</b> {text}</p>{/each}
  <p class="row faint">
    <b class="grow">{block.elements.join(", ")}</b>
    {block.source === "house" ? "House content" : mixed ? "From the book, with a house rule" : "From the book"}
  </p>
  {#if breakdown.length}
    <h3>As things stand</h3>
    <ul>
      {#each breakdown as line, index (index)}<li class={{ faint: line.endsWith("outranked") }}>{line}</li>{/each}
    </ul>
  {/if}
</Dialog>

<style>
  .head {
    padding: 4px 10px;
    border-radius: 6px;
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
