<script lang="ts">
  import { call, explain } from "../api";
  import { hostKey } from "../keys";
  import Loading from "../ui/Loading.svelte";
  import type { Invitation, Sharing as Ways } from "../wire";
  import { useTable } from "./connection.svelte";
  import SeatLinks from "./SeatLinks.svelte";
  import SecretLink from "./SecretLink.svelte";
  import Sharing from "./Sharing.svelte";

  const table = useTable();
  let link = $state<Invitation>();
  /** Known only to the browser that has the host's own key. */
  let sharing = $state<Ways>();
  let failure = $state("");

  async function load() {
    try {
      [link, sharing] = await Promise.all([
        table.fetch<Invitation>("/invitation"),
        hostKey() ? call<Ways>("/sharing", hostKey()).catch(() => undefined) : undefined,
      ]);
      failure = "";
    } catch (error) {
      failure = explain(error);
    }
  }
  load();
</script>

{#if link && table.screen}
  <p>
    {link.shared
      ? "Friends scan the code or open the link. They need only a name."
      : "Sharing is off, so this link works on the host's computer only."}
  </p>
  <SecretLink {link} label="Invitation link" />
  {#if sharing}<Sharing {sharing} changed={load} />{/if}
  <SeatLinks screen={table.screen} owner={!!sharing} changed={load} />
{:else if !failure}
  <Loading text="Writing the invitation…" />
{/if}
{#if failure}<p class="bad" role="alert">{failure}</p>{/if}
