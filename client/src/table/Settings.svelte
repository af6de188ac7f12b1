<script lang="ts">
  import { explain } from "../api";
  import { keepName, keyFor } from "../keys";
  import { warn } from "../notices.svelte";
  import type { Screen } from "../wire";
  import { runsTable } from "./chairs";
  import { useTable } from "./connection.svelte";
  import { exportTable } from "./exporting";
  import Preferences from "./Preferences.svelte";

  let { screen }: { screen: Screen } = $props();

  const table = useTable();
  const PACES = [
    ["follow", "Easy to follow"],
    ["quick", "Quick"],
    ["instant", "Instant"],
  ] as const;
  const name = $derived(screen.people.find((person) => person.id === screen.me)?.name);

  async function rename(name: string) {
    if (await table.send({ command: "rename", name })) keepName(name);
  }

  const save = () => exportTable(table.id, screen.title, keyFor(table.id)).catch((error) => warn(explain(error)));
</script>

<label class="field">
  Your name <input maxlength="40" value={name} onchange={(event) => rename(event.currentTarget.value)} />
</label>
{#if runsTable(screen)}
  <div class="row" role="group" aria-label="Bots' pace">
    <span>Bots' pace</span>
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
  <div class="row">
    <button
      class="button"
      aria-pressed={screen.real_dice}
      onclick={() => table.send({ command: "configure", real_dice: !screen.real_dice })}
    >
      Real dice
    </button>
    <span class="faint grow">People roll their own dice and tap what came up.</span>
  </div>
  <div class="row">
    <button class="button" onclick={save}>Export</button>
    <span class="faint grow">The whole table as one file, secrets included, to keep or to move.</span>
  </div>
{/if}
<Preferences />
