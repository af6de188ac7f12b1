<script lang="ts">
  import { call, explain } from "../api";
  import { hostKey } from "../keys";
  import Loading from "../ui/Loading.svelte";
  import type { BackupList, Imported, Listing } from "../wire";

  let { restored }: { restored: (found: Imported) => void } = $props();

  const ask = <T,>(path: string, method?: string) => call<T>(`/backups${path}`, hostKey(), undefined, method);
  const when = (seconds: number) =>
    new Date(seconds * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  let listing = $state(ask<BackupList>(""));
  let chosen = $state("");
  let busy = $state(false);
  let failure = $state("");

  async function work(job: () => Promise<unknown>) {
    [busy, failure] = [true, ""];
    await job().catch((error) => (failure = explain(error)));
    busy = false;
  }

  async function backUp() {
    await ask("", "POST").finally(() => (listing = ask("")));
  }

  async function chooseFolder(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const second_folder = new FormData(event.currentTarget).get("folder");
    await work(async () => {
      await call("/backups", hostKey(), { second_folder }, "PUT");
      listing = ask("");
    });
  }
</script>

<p class="row">
  <span class="grow">
    Everything is backed up each hour of play, and when the program stops. Restoring a table adds a copy, and replaces
    nothing.
  </span>
  <button class="button" disabled={busy} onclick={() => work(backUp)}>Back up now</button>
</p>
{#if failure}<p class="bad" role="alert">{failure}</p>{/if}
{#await listing}
  <Loading text="Looking for backups…" />
{:then { folder, backups, failure: missed, second_folder }}
  {#if missed && missed !== failure}<p class="bad" role="alert">{missed}</p>{/if}
  <form class="field" onsubmit={chooseFolder}>
    <label for="second-folder">
      {second_folder ? "They are also copied to" : "In case this disk fails, also copy them to"}
    </label>
    <div class="row">
      <input
        id="second-folder"
        name="folder"
        class="grow"
        placeholder="A folder on another disk"
        value={second_folder}
      />
      <button class="button" disabled={busy}>Save</button>
    </div>
  </form>
  {#each backups as { name, made, description, holds } (name)}
    <button class="button" aria-expanded={chosen === name} onclick={() => (chosen = chosen === name ? "" : name)}>
      <span class="backup">
        <b>{when(made)}</b><span class="faint">{description}</span><span class="holds">{holds}</span>
      </span>
    </button>
    {#if chosen === name}
      {#await ask<Listing[]>(`/${name}`)}
        <Loading text="Opening the backup…" />
      {:then tables}
        {#each tables as { id, title, status } (id)}
          <p class="row inside">
            <span class="grow"><b>{title}</b><br /><span class="faint">{status}</span></span>
            <button
              class="button"
              disabled={busy}
              onclick={() => work(() => ask<Imported>(`/${name}/${id}`, "POST").then(restored))}
            >
              Restore a copy
            </button>
          </p>
        {:else}
          <p class="faint inside">It holds no tables.</p>
        {/each}
      {:catch error}
        <p class="bad">{explain(error)}</p>
      {/await}
    {/if}
  {:else}
    <p class="faint">There are no backups yet. Back up now makes the first.</p>
  {/each}
  <p class="faint">They are in {folder}.</p>
{:catch error}
  <p class="bad">{explain(error)}</p>
{/await}

<style>
  .backup {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 2px 12px;
    min-width: 0;
    padding: 4px 0;
    text-align: left;
  }

  .holds {
    flex-basis: 100%;
    font-weight: normal;
    overflow-wrap: anywhere;
  }

  .inside {
    margin-left: 16px;
  }
</style>
