<script lang="ts">
  import { untrack } from "svelte";
  import { warn } from "../../notices.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Loading from "../../ui/Loading.svelte";
  import BarButton from "../BarButton.svelte";
  import { useTable } from "../connection.svelte";
  import { orders } from "./orders.svelte";

  /** This button opens a player's orders. Only a table that plays by post has any. */
  const table = useTable();
  const offered = $derived(table.questions("standing_orders").length > 0);
  const failed = $derived(table.questions("failed_orders"));
  const why = $derived(failed.map(({ title }) => title).join(" "));
  $effect(() => void (why && untrack(() => warn(why))));
  $effect(() => (offered ? () => (orders.open = false) : undefined));
</script>

{#if offered}
  <BarButton
    name="Orders"
    icon="flying-flag"
    unread={failed.length}
    aria-haspopup="dialog"
    onclick={() => (orders.open = true)}
  />
  {#if orders.open}
    <Dialog title="Orders" icon="flying-flag" close={() => (orders.open = false)}>
      {#await import("./Orders.svelte")}
        <Loading text="Opening your orders…" />
      {:then { default: Orders }}
        <Orders />
      {:catch}
        <p class="bad">Your orders could not be loaded. Reload the page.</p>
      {/await}
    </Dialog>
  {/if}
{/if}
