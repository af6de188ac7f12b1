<script lang="ts">
  import type { Drawing } from "./drawing";

  /** A map grows or shrinks at the right and the bottom. New ground is `sign`. */
  let { drawing, most, sign }: { drawing: Drawing; most: number; sign: string } = $props();

  const sizes = $derived([drawing.rows[0].length, drawing.rows.length]);

  function resize(axis: number, input: HTMLInputElement) {
    const size = Math.max(3, Math.min(most, Math.round(input.valueAsNumber) || sizes[axis]));
    const [width, height] = sizes.with(axis, size);
    drawing.redraw((x, y, old) => old ?? sign, width, height);
    input.valueAsNumber = size;
  }
</script>

{#each ["Columns", "Rows"] as label, axis (label)}
  <label class="row faint">
    {label}
    <input
      type="number"
      min="3"
      max={most}
      value={sizes[axis]}
      onchange={(event) => resize(axis, event.currentTarget)}
    />
  </label>
{/each}

<style>
  input {
    width: 68px;
  }
</style>
