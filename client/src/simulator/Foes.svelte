<script lang="ts">
  import ChoiceSearch from "../ui/ChoiceSearch.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { Choice } from "../wire";
  import Options from "./Options.svelte";

  let { kinds, foes = $bindable() }: { kinds: Choice[]; foes: Record<string, number> } = $props();

  const addOne = (id: string) => (foes[id] = (foes[id] ?? 0) + 1);

  function add({ currentTarget: select }: { currentTarget: HTMLSelectElement }) {
    addOne(select.value);
    select.selectedIndex = 0;
  }
</script>

{#each Object.keys(foes).flatMap((id) => kinds.find(({ value }) => value === id) ?? []) as { value, label, icon } (value)}
  <div class="row">
    <span class="bad"><Icon name={icon} size="1.7em" /></span>
    <span class="grow">{label}</span>
    <input type="number" aria-label="How many: {label}" min="1" max="40" required bind:value={foes[value]} />
    <button type="button" class="button" aria-label="Take {label} out" onclick={() => delete foes[value]}>✕</button>
  </div>
{/each}
<select aria-label="Add a foe" onchange={add}>
  <option>Add a foe…</option>
  <Options of={kinds} sorted />
</select>
<div><ChoiceSearch choices={kinds.map((kind) => ({ ...kind, note: "" }))} pick={addOne} /></div>

<style>
  input {
    width: 4em;
  }
</style>
