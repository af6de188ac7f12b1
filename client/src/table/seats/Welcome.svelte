<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { keyFor } from "../../keys";
  import ReplayButton from "../../moments/ReplayButton.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import type { Recap as Story, Screen } from "../../wire";
  import { useTable } from "../connection.svelte";
  import Recap from "../log/Recap.svelte";

  /** This tells the server how far this person has seen, and opens on the recap when the server says that one is due. */
  let { screen }: { screen: Screen } = $props();

  const table = useTable();
  const [EVERY_MS, LAPSE_MS] = [60_000, 300_000];
  let recap = $state.raw<Story>();
  let [noted, asking] = [0, false];
  /** After a lapse, as when a phone has slept, what was missed must be offered before anything counts as seen. */
  const lapsed = () => Date.now() - noted > LAPSE_MS;

  function noteSeen() {
    noted = Date.now();
    const headers = { authorization: `Bearer ${keyFor(table.id)}` };
    fetch(`/api/tables/${table.id}/seen`, { method: "POST", headers, keepalive: true }).catch(() => {});
  }

  async function look() {
    if (document.hidden || recap || asking || table.status !== "open") return;
    if (!lapsed()) return noteSeen();
    asking = true;
    const found = await table.fetch<Story>("/recap").catch(() => undefined);
    asking = false;
    if (found?.due) recap = found;
    else if (found) noteSeen();
  }

  function leave() {
    if (!recap && !lapsed() && table.status === "open") noteSeen();
  }

  function close() {
    recap = undefined;
    noteSeen();
  }

  const connected = $derived(table.status === "open");
  $effect(() => void (connected && untrack(look)));
  onMount(() => {
    const timer = setInterval(look, EVERY_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:document onvisibilitychange={() => (document.hidden ? leave() : look())} />

{#if recap}
  <Dialog title="Welcome back" icon="torch" {close}>
    <Recap {screen} {recap} />
    <div class="row">
      {#if recap.missed}<ReplayButton since="seen" label="Replay" started={close} />{/if}
      <button class="button primary" onclick={close}><b>Play on</b></button>
    </div>
  </Dialog>
{/if}

<style>
  div {
    position: sticky;
    bottom: 0;
    margin-bottom: -16px;
    padding: 8px 0 12px;
    background: var(--paper);
  }
  div > :global(.button) {
    flex: 1;
    justify-content: center;
  }
  div > :global([role="status"]) {
    flex-basis: 100%;
    order: -1;
  }
</style>
