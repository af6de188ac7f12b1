<script lang="ts">
  import ChoiceSearch from "../../ui/ChoiceSearch.svelte";
  import type { Option } from "../draft.svelte";
  import { spoken } from "../words";

  /** With no `value`, it is a menu that adds something and then shows its `label` again. */
  type Props = { label: string; options: Option[]; value?: string; pick: (value: string) => void };
  let { label, options, value, pick }: Props = $props();

  // An option from another pack has to be fetched into this one before it can be named.
  async function take(value: string) {
    const { fetch } = options.find((option) => option.value === value) ?? {};
    if (!fetch || (await fetch())) pick(value);
  }

  const groups = $derived([...new Set(options.map(({ group }) => group))]);

  function change({ currentTarget: select }: { currentTarget: HTMLSelectElement }) {
    take(select.value);
    if (value === undefined) select.value = "";
  }
</script>

{#snippet listing(group: string)}
  {#each options.filter((option) => option.group === group) as option (option.value)}
    <option value={option.value}>{option.label}</option>
  {/each}
{/snippet}

<select aria-label={label} class={{ adds: value === undefined }} value={value ?? ""} onchange={change}>
  {#if !options.some((option) => option.value === value)}
    <option value={value ?? ""}>
      {value === undefined ? `+ ${label.replace(/^Add to .*/, "Add")}` : value ? `${spoken(value)}?` : "Choose…"}
    </option>
  {/if}
  {#each groups as group (group)}
    {#if groups.length > 1}<optgroup label={group}>{@render listing(group)}</optgroup>
    {:else}{@render listing(group)}{/if}
  {/each}
</select>
{#if options.some(({ facets }) => facets)}<span><ChoiceSearch choices={options} pick={take} /></span>{/if}

<style>
  select {
    max-width: 100%;
  }
  select.adds {
    max-width: 190px;
    field-sizing: content;
    border-style: dashed;
    color: var(--accent);
  }
</style>
