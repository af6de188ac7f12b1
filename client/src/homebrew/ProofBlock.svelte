<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import type { Proof } from "../wire";

  let { proof }: { proof: Proof } = $props();
</script>

<section class="panel stack" aria-label="Rules block">
  <div class="row">
    <Icon name={proof.icon} size="36px" />
    <h2 class="grow">{proof.name || "Unnamed"}</h2>
  </div>
  {#if proof.heading}<p class="heading"><b>{proof.heading}</b></p>{/if}
  {#if proof.flavor}<p class="story"><i>{proof.flavor}</i></p>{/if}
  {#each proof.lines as [label, text], index (index)}<p><b>{label}</b> {text}</p>{/each}
</section>

<style>
  .heading {
    padding: 4px 10px;
    border-radius: 6px;
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
