<script lang="ts">
  import type { Offer } from "../table/connection.svelte";
  import Deed from "./Deed.svelte";

  /** What can be done, and folded away what cannot, with the reasons. */
  let { of }: { of: Offer[] } = $props();

  const barred = $derived(of.filter(({ button }) => button.barred && button.group !== "preview"));
  const open = $derived(
    of
      .filter((offer) => !barred.includes(offer))
      .toSorted((a, b) => Number(!!b.button.suggested) - Number(!!a.button.suggested)),
  );
  const key = ({ question, button }: Offer) => question.role + JSON.stringify(button.answer);
</script>

{#each open as offer (key(offer))}<Deed {offer} />{/each}
{#if barred.length}
  <details open={!open.length}>
    <summary>Not possible now ({barred.length})</summary>
    <div class="stack">
      {#each barred as offer (key(offer))}<Deed {offer} />{/each}
    </div>
  </details>
{/if}
