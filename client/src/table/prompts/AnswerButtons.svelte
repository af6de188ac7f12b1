<script lang="ts">
  import type { Offer } from "../connection.svelte";
  import AnswerButton from "./AnswerButton.svelte";

  let { of, ...rest }: { of: Offer[]; brief?: boolean; explained?: boolean; text?: string; done?: () => void } =
    $props();
</script>

{#each of as offer (offer.question.role + offer.question.kind + offer.question.subject + JSON.stringify(offer.button.answer))}
  <AnswerButton {offer} {...rest} />
{/each}
