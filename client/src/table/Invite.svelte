<script lang="ts">
  import { explain } from "../api";
  import type { Invitation } from "../wire";
  import { useTable } from "./connection.svelte";

  const invitation = useTable().fetch<Invitation>("/invitation");
  let copied = $state(false);

  function copy(event: Event) {
    // Over plain HTTP there is no clipboard API, but a selection can still be copied.
    (event.currentTarget as HTMLElement).parentElement?.querySelector("input")?.select();
    copied = document.execCommand("copy");
  }
</script>

{#await invitation then { url, qr, shared }}
  {#if shared}
    <img src={qr} alt="QR code of the invitation link" />
    <p>Friends scan the code or open the link. They need only a name.</p>
  {:else}
    <p>
      Sharing is off, so this link works on this computer only. To let phones on your network join, stop the table and
      start it with <code>make share</code> or <code>delve --share</code>. The game will go on where it was.
    </p>
  {/if}
  <div class="row">
    <input class="grow" readonly aria-label="Invitation link" value={url} />
    <button class="button" onclick={copy}>{copied ? "Copied" : "Copy"}</button>
  </div>
{:catch error}
  <p class="bad">{explain(error)}</p>
{/await}

<style>
  img {
    align-self: center;
    width: 220px;
    border-radius: 8px;
  }
</style>
