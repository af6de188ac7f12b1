<script lang="ts">
  import { call, explain } from "../api";
  import { GAMES } from "../games";
  import { hostKey } from "../keys";
  import { warn } from "../notices.svelte";
  import { exportTable } from "../table/exporting";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { Imported, Listing, Summary } from "../wire";
  import Backups from "./Backups.svelte";

  let { host, tables }: { host: boolean; tables: Summary[] } = $props();

  const FIRST_SHOWN = 3;
  const MOST_MB = 100;
  let listed: (Summary | Listing)[] = $derived(tables);
  const moveAt = (table: Summary | Listing) => ("your_move" in table ? table.your_move : null);
  // The tables that wait for this person come first, and of those the one with the nearest deadline.
  const urgency = (table: Summary | Listing) => (moveAt(table) ? (moveAt(table)?.until ?? 1e12) : 2e12);
  const ordered = $derived(listed.toSorted((a, b) => urgency(a) - urgency(b)));
  const shown = $derived(host ? Math.max(FIRST_SHOWN, listed.filter(moveAt).length) : listed.length);
  const deadline = (seconds: number) =>
    new Date(seconds * 1000).toLocaleString(undefined, {
      weekday: "short",
      month: "short",
      day: "numeric",
      hour: "numeric",
      minute: "2-digit",
    });
  let deleted = $state.raw<Listing[]>([]);
  let all = $state(false);
  let open = $state<"Manage tables" | "Backups">();
  let arrived = $state("");
  let erasing = $state("");
  let busy = $state(false);
  let importing = $state(false);
  let failure = $state("");
  let picker: HTMLInputElement | undefined = $state();

  const ask = <T,>(path: string, method?: string, body?: object) => call<T>(path, hostKey(), body, method);

  function played(table: Summary | Listing) {
    if (!("updated" in table)) return "";
    const midnight = (time: number) => Date.parse(new Date(time).toDateString());
    const days = Math.round((midnight(table.updated * 1000) - midnight(Date.now())) / 86_400_000);
    const [unit, length] =
      days > -14 ? (["day", 1] as const) : days > -60 ? (["week", 7] as const) : (["month", 30] as const);
    const day = new Intl.RelativeTimeFormat("en", { numeric: "auto" }).format(Math.round(days / length), unit);
    const time = new Date(table.updated * 1000).toLocaleTimeString(undefined, { timeStyle: "short" });
    return days > -14 ? ` · ${day}, ${time}` : ` · ${day}`;
  }

  async function work(job: () => Promise<unknown> | void) {
    if (busy) return;
    [busy, failure, erasing] = [true, "", ""];
    try {
      await job();
      [listed, deleted] = await Promise.all([ask<Listing[]>("/tables"), ask<Listing[]>("/deleted")]);
    } catch (error) {
      if (open) failure = explain(error);
      else warn(explain(error));
    }
    busy = false;
  }

  function welcome({ table }: Imported) {
    [arrived, open] = [table, undefined];
  }

  async function importFile(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file && file.size > MOST_MB * 1e6) warn(`That file is over ${MOST_MB} MB. Bring it in with “delve import”.`);
    else if (file) {
      importing = true;
      await work(async () => welcome(await ask("/imports", "POST", file)));
    }
    [input.value, importing] = ["", false];
  }
</script>

{#if listed.length || host}
  <section class="stack" aria-label="Your tables">
    <div class="row">
      <h2 class="grow">Your tables</h2>
      {#if host}
        <div class="row chores">
          <button class="button" onclick={() => work(() => void (open = "Manage tables"))}>Manage</button>
          <button class="button" disabled={busy} aria-busy={importing} onclick={() => picker?.click()}>
            Import a table
          </button>
          <button class="button" onclick={() => (open = "Backups")}>Backups</button>
        </div>
        <input type="file" hidden bind:this={picker} onchange={(event) => importFile(event.currentTarget)} />
      {/if}
    </div>
    {#if listed.some(({ id }) => id === arrived)}
      <p class="panel" role="status">
        The table is here, as a new one. <a href="/t/{arrived}">Open it</a>, and send each player their seat link from
        Invite.
      </p>
    {/if}
    <div class="cards">
      {#each all ? ordered : ordered.slice(0, shown) as table, index (table.id)}
        {const move = $derived(moveAt(table))}
        <a class="button" href="/t/{table.id}">
          <Icon name={GAMES[table.game]?.icon} size="2.2em" />
          <span class="grow">
            <b class="story">{table.title}</b><br /><span class="faint">{table.status}{played(table)}</span>
            {#if move}<br />Waiting for you to {move.what}{move.until ? `, until ${deadline(move.until)}` : ""}{/if}
          </span>
          {#if move}
            <b class="button primary">Your move</b>
          {:else if !index}
            <b class="button primary">Play on</b>
          {/if}
        </a>
      {:else}
        <p class="faint">None yet. Each game that you start is saved here, move by move.</p>
      {/each}
    </div>
    {#if !all && listed.length > shown}
      <p><button class="button" onclick={() => (all = true)}>Show all {listed.length}</button></p>
    {/if}
  </section>
{/if}

{#snippet name(table: Summary | Listing)}
  <span class="grow name"><b>{table.title}</b><br /><span class="faint">{table.status}{played(table)}</span></span>
{/snippet}

{#if open}
  <Dialog title={open} icon="locked-chest" wide close={() => (open = undefined)}>
    {#if open === "Backups"}
      <Backups restored={(found) => work(() => welcome(found))} />
    {:else}
      {#if failure}<p class="bad" role="alert">{failure}</p>{/if}
      {#each listed as table (table.id)}
        <div class="row" role="group" aria-label={table.title}>
          {@render name(table)}
          <button class="button" onclick={() => work(() => exportTable(table.id, table.title, hostKey()))}>
            Export
          </button>
          <button class="button" onclick={() => work(() => ask(`/tables/${table.id}`, "DELETE"))}>Delete</button>
        </div>
      {:else}
        <p class="faint">You have no tables. Close this, and start a game or import one.</p>
      {/each}
      {#if deleted.length}<h3>Deleted</h3>{/if}
      {#each deleted as table (table.id)}
        <div class="row" role="group" aria-label="Deleted: {table.title}">
          {@render name(table)}
          <div class="row">
            {#if erasing === table.id}
              <button class="button bad" onclick={() => work(() => ask(`/deleted/${table.id}`, "DELETE"))}>
                Yes, erase it
              </button>
              <button class="button" onclick={() => (erasing = "")}>No, keep it</button>
            {:else}
              <button class="button" onclick={() => work(() => ask(`/deleted/${table.id}`, "POST"))}>Bring back</button>
              <button class="button" onclick={() => (erasing = table.id)}>Erase for good</button>
            {/if}
          </div>
        </div>
      {/each}
    {/if}
  </Dialog>
{/if}

<style>
  a.button {
    gap: 12px;
    padding: 10px 14px;
  }
  a .primary {
    flex: none;
  }
  a .story {
    font-size: 1.2rem;
    line-height: 1.1;
  }
  a > :global(svg) {
    color: var(--accent);
  }
  .cards {
    grid-template-columns: repeat(auto-fit, minmax(min(330px, 100%), 1fr));
  }
  .chores .button {
    padding: 5px 6px;
    border-color: transparent;
    background: none;
    color: var(--faint);
    text-decoration: underline;
  }
  h2,
  .name {
    min-width: 9rem;
  }
</style>
