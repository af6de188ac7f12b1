<script lang="ts">
  import type { Choice } from "../wire";

  /** This lists a select's options, under their notes as headings. */
  let { of, sorted = false }: { of: Choice[]; sorted?: boolean } = $props();

  const notes = $derived([...new Set(of.map(({ note }) => note))]);
  const inOrder = (a = "", b = "") => a.localeCompare(b, "en", { numeric: true });
</script>

{#each sorted ? notes.toSorted(inOrder) : notes as note (note)}
  <optgroup label={note}>
    {#each of.filter((choice) => choice.note === note) as { value, label } (value)}<option {value}>
        {label}
      </option>{/each}
  </optgroup>
{/each}
