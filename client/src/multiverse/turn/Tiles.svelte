<script lang="ts">
  import FormButton from "../../table/prompts/FormButton.svelte";
  import { keyOf, type Choice } from "./choices";
  import MoveButton from "./MoveButton.svelte";
  import TalentButton from "./TalentButton.svelte";
  import Tile from "./Tile.svelte";

  /** This shows some choices as tiles. Its parent lays them out. */
  let { of }: { of: Choice[] } = $props();
</script>

{#each of as choice (keyOf(choice))}
  {#if choice.kind === "offer"}
    <TalentButton offer={choice.offer} target={choice.target} targetOnly={choice.targetOnly} tile />
  {:else if choice.kind === "route"}
    <MoveButton route={choice.route} primary={choice.primary} toward={choice.toward} go={choice.go} />
  {:else if choice.kind === "form"}
    <FormButton question={choice.question} form={choice.form} preset={choice.preset} />
  {:else}
    <Tile label={choice.label} icon={choice.icon} aria-pressed={choice.pressed} onclick={choice.take} />
  {/if}
{/each}
