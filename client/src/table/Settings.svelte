<script lang="ts">
  import { explain } from "../api";
  import { keepName, keyFor } from "../keys";
  import { warn } from "../notices.svelte";
  import Switch from "../ui/Switch.svelte";
  import type { Screen } from "../wire";
  import { useTable } from "./connection.svelte";
  import { exportTable } from "./exporting";
  import Preferences from "./Preferences.svelte";
  import { isReferee, runsTable, seatOf } from "./seats/seats";
  import TempoSettings from "./tempo/TempoSettings.svelte";

  let { screen }: { screen: Screen } = $props();

  const table = useTable();
  const PACES = [
    ["follow", "Easy to follow"],
    ["quick", "Quick"],
    ["instant", "Instant"],
  ] as const;
  const name = $derived(screen.people.find((person) => person.id === screen.me)?.name);
  const refereedByAnother = $derived(!!seatOf(screen, "referee")?.person && !isReferee(screen));

  async function rename(name: string) {
    if (await table.send({ command: "rename", name })) keepName(name);
  }

  const save = () => exportTable(table.id, screen.title, keyFor(table.id)).catch((error) => warn(explain(error)));
</script>

<label class="row">
  Your name <input class="grow" maxlength="40" value={name} onchange={(event) => rename(event.currentTarget.value)} />
</label>
{#if runsTable(screen)}
  <h3>For everyone</h3>
  <label class="row">
    Campaign
    <input
      class="grow"
      maxlength="80"
      placeholder="Give it a name"
      value={screen.campaign}
      onchange={(event) => table.send({ command: "name_campaign", name: event.currentTarget.value })}
    />
  </label>
  <div class="row" role="group" aria-label="Bots' pace">
    <b class="grow">Bots' pace</b>
    {#each PACES as [pace, label] (pace)}
      <button
        class="button"
        aria-pressed={screen.pace === pace}
        onclick={() => table.send({ command: "configure", pace })}
      >
        {label}
      </button>
    {/each}
  </div>
  <Switch
    name="Real dice"
    note="People roll their own dice and tap what came up."
    on={screen.real_dice}
    flip={() => table.send({ command: "configure", real_dice: !screen.real_dice })}
  />
  <TempoSettings {screen} />
  <div class="row">
    <span class="faint grow">
      The table as one file, to keep or to move: secrets included, unplayed homebrew left out.
      {#if refereedByAnother}Of the book it has only what you have been shown. The referee's export has it all.{/if}
    </span>
    <button class="button" onclick={save}>Export</button>
  </div>
{/if}
{#if screen.tempo === "post"}
  <h3>Notices</h3>
  {#await import("./notices/Notices.svelte") then { default: Notices }}
    <Notices {screen} />
  {:catch}
    <p class="bad">The notices could not be loaded. Reload the page.</p>
  {/await}
{/if}
<Preferences />

<style>
  b {
    white-space: nowrap;
    min-width: fit-content;
  }
</style>
