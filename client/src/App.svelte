<script lang="ts">
  import type { Component } from "svelte";
  import { notices } from "./notices.svelte";
  import Home from "./pages/Home.svelte";
  import Notice from "./pages/Notice.svelte";
  import TablePage from "./pages/TablePage.svelte";
  import SharingNotice from "./table/seats/SharingNotice.svelte";
  import { aboveDialogs } from "./ui/aboveDialogs";
  import Dialog from "./ui/Dialog.svelte";
  import Loading from "./ui/Loading.svelte";

  const table = location.pathname.match(/^\/t\/([\w-]+)\/?$/)?.[1];
  // Each is fetched only when it is visited.
  const PAGES: Record<string, () => Promise<{ default: Component }>> = {
    "/heroes": () => import("./heroes/RosterPage.svelte"),
    "/rules": () => import("./reference/ReferencePage.svelte"),
    "/simulator": () => import("./simulator/SimulatorPage.svelte"),
    "/homebrew": () => import("./homebrew/HomebrewPage.svelte"),
    "/maps": () => import("./maps/MapsPage.svelte"),
  };
  const page = PAGES[location.pathname];
</script>

{#if table}
  <TablePage id={table} />
{:else if location.pathname === "/"}
  <Home />
{:else if page}
  {#await page()}
    <Loading text="Opening…" whole />
  {:then { default: Page }}
    <Page />
  {:catch}
    <Notice message="This page could not be loaded. Check that the host's program is running." retry />
  {/await}
{:else}
  <Notice message="There is nothing at this link. Ask the host to send it again." />
{/if}

<SharingNotice />

{#if notices.rule}
  <Dialog title={notices.rule.name} icon={notices.rule.icon} close={() => (notices.rule = null)}>
    <p>{notices.rule.text}</p>
  </Dialog>
{/if}

{#if notices.message}
  <div><p class="message" role="alert" popover="manual" {@attach aboveDialogs}>{notices.message}</p></div>
{/if}

<style>
  .message {
    position: fixed;
    inset: 12px 12px auto;
    z-index: 9;
    max-width: 480px;
    margin: 0 auto;
    padding: 12px 16px;
    border: 0;
    border-radius: 10px;
    background: var(--ink);
    color: var(--paper);
    box-shadow: var(--shadow);
    pointer-events: none;
  }
</style>
