<script lang="ts">
  import Act from "./Act.svelte";
  import type { Offer } from "./connection.svelte";

  let { of, ...rest }: { of: Offer[]; brief?: boolean; text?: string; done?: () => void } = $props();
</script>

{#each of as offer (offer.question.role + offer.question.kind + offer.question.subject + JSON.stringify(offer.button.answer))}
  <Act {offer} {...rest} />
{/each}
