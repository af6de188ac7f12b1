<script lang="ts">
  import { untrack } from "svelte";
  import { explain } from "../../api";
  import Loading from "../../ui/Loading.svelte";
  import type { Invitation } from "../../wire";
  import { useTable } from "../connection.svelte";
  import { hosting, loadSharing } from "./hosting.svelte";
  import SeatLinks from "./SeatLinks.svelte";
  import SecretLink from "./SecretLink.svelte";
  import Sharing from "./Sharing.svelte";

  const table = useTable();
  let link = $state<Invitation>();
  const sharing = $derived(hosting.sharing);
  const address = $derived(`${sharing?.public_url} ${sharing?.network_url}`);
  let failure = $state("");

  async function load() {
    try {
      [link] = await Promise.all([table.fetch<Invitation>("/invitation"), loadSharing()]);
      failure = "";
    } catch (error) {
      failure = explain(error);
    }
  }
  // The link is written afresh when the address changes, and when the table comes back from a restart.
  $effect(() => {
    if (address && (table.status === "open" || !untrack(() => link))) untrack(load);
  });
</script>

{#if link && table.screen}
  <p>
    {link.shared
      ? "Friends scan the code or open the link. They need only a name."
      : "Sharing is off, so this link works on the host's computer only."}
  </p>
  <SecretLink {link} label="Invitation link" />
  {#if sharing}<Sharing {sharing} />{/if}
  <SeatLinks screen={table.screen} owner={!!sharing} changed={load} />
{:else if !failure}
  <Loading text="Writing the invitation…" />
{/if}
{#if failure}<p class="bad" role="alert">{failure}</p>{/if}
