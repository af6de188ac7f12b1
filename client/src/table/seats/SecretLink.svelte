<script lang="ts">
  import type { Invitation } from "../../wire";

  let { link, label }: { link: Invitation; label: string } = $props();
  let field: HTMLInputElement;
  let copied = $state("");

  function copy() {
    // Over plain HTTP there is no clipboard API, but a selection can still be copied.
    field.select();
    if (document.execCommand("copy")) copied = link.url;
  }
</script>

{#if link.shared}<img src={link.qr} alt="QR code of this link" />{/if}
<div class="row">
  <input class="grow" readonly aria-label={label} value={link.url} bind:this={field} />
  <button class="button" onclick={copy}>{copied === link.url ? "Copied" : "Copy"}</button>
</div>

<style>
  img {
    align-self: center;
    width: 200px;
    aspect-ratio: 1;
    border-radius: 8px;
  }
</style>
