<script lang="ts">
  import { onMount } from "svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import type { Recap as Story, Screen } from "../../wire";
  import { useTable } from "../connection.svelte";
  import Recap from "../log/Recap.svelte";

  let { screen }: { screen: Screen } = $props();

  const table = useTable();
  const SEEN = `delve.seen.${table.id}`;
  const LONG_AWAY = 3 * 3600;
  let recap = $state.raw<Story>();

  /** A browser that has never been here counts as just long enough away, so a game begun today needs no recap. */
  async function look() {
    if (document.hidden) return;
    const now = Math.floor(Date.now() / 1000);
    const away = now - Number(localStorage.getItem(SEEN) ?? now - LONG_AWAY);
    const found = away >= LONG_AWAY ? await table.fetch<Story>(`/recap?away=${away}`).catch(() => null) : undefined;
    if (found === null) return;
    localStorage.setItem(SEEN, String(now));
    if (found?.reaches_back && found.lines.length + found.journal.length) recap = found;
  }

  onMount(() => {
    look();
    const timer = setInterval(look, 60_000);
    return () => clearInterval(timer);
  });
</script>

<svelte:document onvisibilitychange={look} />

{#if recap}
  <Dialog title="Welcome back" icon="torch" close={() => (recap = undefined)}>
    <Recap {screen} {recap} />
    <button class="button primary" onclick={() => (recap = undefined)}><b>Play on</b></button>
  </Dialog>
{/if}

<style>
  button {
    position: sticky;
    bottom: 12px;
    justify-content: center;
  }
</style>
