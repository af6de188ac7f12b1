<script lang="ts">
  import { explain } from "../../api";
  import type { Sharing } from "../../wire";
  import { changeSharing, type SharingChange } from "./hosting.svelte";

  let { sharing }: { sharing: Sharing } = $props();
  let typed = $state("");
  let failure = $state("");

  /** The way by which this page came cannot be closed from it. */
  const cameBy = (url: string) => url === location.origin;

  async function change(to: SharingChange) {
    try {
      await changeSharing(to);
      failure = typed = "";
    } catch (error) {
      failure = explain(error);
    }
  }

  function useAddress(event: Event) {
    event.preventDefault();
    change({ public_url: typed.includes("://") ? typed : `https://${typed.trim()}` });
  }
</script>

<div class="row">
  {#if sharing.network_url}
    <span class="grow good">Shared on your network</span>
    <button class="button" disabled={cameBy(sharing.network_url)} onclick={() => change({ network: false })}>
      Stop sharing
    </button>
  {:else}
    <!-- This is never the filled button: keys and hurried taps go to that one. -->
    <button class="button" onclick={() => change({ network: true })}>Share on my network</button>
  {/if}
</div>
{#if sharing.addresses.length > 1 && !sharing.public_url}
  <label>
    <span class="faint">If the link does not load for friends, try another address</span>
    <select
      value={new URL(sharing.network_url).hostname}
      onchange={(event) => change({ address: event.currentTarget.value })}
    >
      {#each sharing.addresses as { address, adapter }, place (place)}
        <option value={address}>{address} ({adapter})</option>
      {/each}
    </select>
  </label>
{/if}
{#if sharing.public_url}
  <div class="row">
    <span class="grow good">Shared at {sharing.public_url}</span>
    <button class="button" disabled={cameBy(sharing.public_url)} onclick={() => change({ public_url: "" })}>
      Remove address
    </button>
  </div>
{/if}
<details>
  <summary>Friends who are far away</summary>
  <ol class="stack">
    <li>
      Install Cloudflare's free tunnel,
      <a href="https://github.com/cloudflare/cloudflared/releases/latest" target="_blank" rel="noreferrer">
        cloudflared
      </a>. It needs no account.
    </li>
    <li>Run this in a terminal, and leave it running: <code>cloudflared tunnel --url {sharing.local_url}</code></li>
    <li>
      It prints an address that ends in trycloudflare.com. Paste that here.
      <form class="row" onsubmit={useAddress}>
        <input class="grow" required inputmode="url" aria-label="Public address" bind:value={typed} />
        <button class="button">Use it</button>
      </form>
    </li>
    <li>Send the invitation link. The address is new each time, so on a later evening send seat links.</li>
  </ol>
</details>
{#if failure}<p class="bad" role="alert">{failure}</p>{/if}

<style>
  label {
    display: grid;
    gap: 4px;
  }
  select {
    min-width: 0;
  }
  ol {
    padding-left: 1.3em;
    list-style: decimal;
  }
  code {
    display: block;
    margin-top: 4px;
    padding: 6px 8px;
    border-radius: 6px;
    background: var(--floor);
    white-space: normal;
    user-select: all;
  }
  form {
    margin-top: 4px;
  }
</style>
