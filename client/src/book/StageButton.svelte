<script lang="ts">
  import { warn } from "../notices.svelte";
  import { useTable } from "../table/connection.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { CardLine } from "../wire";

  let { card, staged, primary = false }: { card: CardLine; staged: () => void; primary?: boolean } = $props();

  const table = useTable();
  let busy = false;

  async function stage() {
    if (busy) return;
    if (card.why_not_stage) return warn(card.why_not_stage);
    busy = true;
    if (await table.send({ command: "stage_card", card: card.id })) staged();
    busy = false;
  }
</script>

{#if typeof card.why_not_stage === "string"}
  <button
    class={["button", { primary: primary && !card.why_not_stage }]}
    aria-label="Stage {card.name}"
    aria-disabled={!!card.why_not_stage}
    title={card.why_not_stage}
    onclick={stage}
  >
    <Icon name="theater-curtains" /> Stage
  </button>
{/if}
