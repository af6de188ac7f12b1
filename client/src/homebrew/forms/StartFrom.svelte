<script lang="ts">
  import type { EntryStart } from "../../wire";
  import { copyOf, type Data } from "../data";

  /** This offers a creature's usual numbers, by its level and role. */
  let { starts, label, take }: { starts: EntryStart[]; label: string; take: (entry: Data, kind: string) => void } =
    $props();

  let wanted = $state<Record<string, string>>({ Level: "1", Rank: "Regular" });
  const valuesOf = (name: string) => [...new Set(starts.map(({ facets }) => facets[name]))];
  const picked = (name: string) => (valuesOf(name).includes(wanted[name]) ? wanted[name] : valuesOf(name)[0]);
  const names = $derived(Object.keys(starts[0].facets));
  const start = $derived(starts.find(({ facets }) => names.every((name) => facets[name] === picked(name)))!);
</script>

<div class="row" role="group" aria-label="Usual numbers">
  {#each names as name (name)}
    <select
      aria-label="Starting {name.toLowerCase()}"
      value={picked(name)}
      onchange={({ currentTarget }) => (wanted[name] = currentTarget.value)}
    >
      {#each valuesOf(name) as value (value)}<option {value}>
          {name === "Level" ? `Level ${value}` : value}
        </option>{/each}
    </select>
  {/each}
  <button type="button" class="button primary" onclick={() => take(copyOf(start.entry), start.kind)}>{label}</button>
  <span class="faint">{start.note}</span>
</div>
