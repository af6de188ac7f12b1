<script lang="ts">
  import type { Offer } from "../../table/connection.svelte";
  import AnswerButton from "../../table/prompts/AnswerButton.svelte";
  import { unsent } from "../../table/prompts/unsent.svelte";

  /** This offers what can come of a roll or a narration. A consequence takes the person's own words with it. */
  let { of, brief = false, done }: { of: Offer[]; brief?: boolean; done?: () => void } = $props();

  function told() {
    unsent.detail = "";
    done?.();
  }
</script>

{#each of as offer (JSON.stringify(offer.button.answer))}
  {#if offer.button.group === "detail"}
    <AnswerButton {offer} {brief} text={unsent.detail.trim()} done={told} />
  {:else}
    <AnswerButton {offer} {brief} {done} />
  {/if}
{/each}
