<script lang="ts">
  import { untrack } from "svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { Shape } from "../../wire";
  import { fresh, isTable, listOf, pairsOf, type Data, type Path } from "../data";
  import { termsOf, useDraft, type Option } from "../draft.svelte";
  import { coin, spoken } from "../words";
  import Mistakes from "./Mistakes.svelte";
  import Pick from "./Pick.svelte";
  import Remove from "./Remove.svelte";
  import Value from "./Value.svelte";

  /** This edits a list, a row of fixed length, or a table. */
  let { shape, path, label }: { shape: Shape; path: Path; label: string } = $props();

  const draft = useDraft();
  const [first, second] = $derived(shape.of!);
  const items = $derived(listOf(draft.get(path)));
  const options: Option[] | undefined = $derived.by(() => {
    const plain = first.form === "either" ? first.of![0] : first;
    const { form, among } = plain;
    if (form === "term") return termsOf(plain);
    return form === "id" && among && among !== "new" ? draft.options(among) : undefined;
  });
  const option = (value: Data) => options?.find((choice) => choice.value === value);
  const named = (value: Data) => option(value)?.label ?? spoken(value);
  const numeric = (part?: Shape) => part?.form === "whole" || part?.form === "number";
  // Numbers by term, such as attributes, are all on show.
  const gridded = $derived(first.form === "term" && numeric(second) && options!.length <= 6);
  const keys = $derived([
    ...new Set([
      ...(gridded ? options!.map(({ value }) => value) : []),
      ...pairsOf(draft.get(path)).map(([key]) => key),
    ]),
  ]);
  const noun = $derived(first.part ? draft.layouts[first.part].noun : label.toLowerCase());

  /** Of the things that have names, one is open at a time, so that a long scene can be taken in. */
  let unfolded = $state(untrack(() => (items.length === 1 ? 0 : -1)));

  let newKey = $state("");

  function addKey() {
    if (newKey.trim()) draft.set([...path, coin(newKey, keys)], fresh(draft.layouts, second));
    newKey = "";
  }

  function raise(index: number) {
    unfolded = -1;
    draft.set(path, items.toSpliced(index - 1, 2, items[index], items[index - 1]));
  }
</script>

{#if shape.form === "table"}
  <div class={numeric(second) ? "numbers" : "stack"}>
    {#each keys as key (key)}
      <div class={["field", { card: second.form === "part" }]}>
        <span class="row faint">
          {named(key)}
          {#if !gridded || !option(key)}<Remove what={named(key)} remove={() => draft.set([...path, key])} />{/if}
        </span>
        <Value shape={second} path={[...path, key]} label="{label}: {named(key)}" prose={first.among === "roles"} />
      </div>
      <Mistakes path={[...path, key]} />
    {/each}
  </div>
  {#each draft
    .mistakesAt(path)
    .filter((mistake) => mistake.path.length > path.length && !keys.includes(String(mistake.path[path.length]))) as mistake, index (index)}
    <p class="bad"><b>{named(mistake.path[path.length])}: {mistake.problem}</b> {mistake.advice}</p>
  {/each}
  {#if !gridded && options?.some(({ value }) => !keys.includes(value))}
    <Pick
      label="Add to {label.toLowerCase()}"
      options={options.filter(({ value }) => !keys.includes(value))}
      pick={(key) => draft.set([...path, key], fresh(draft.layouts, second))}
    />
  {:else if first.among === "new"}
    <div class="row">
      <input
        class="grow"
        aria-label="Add to {label.toLowerCase()}"
        placeholder="A word for it, such as miller"
        bind:value={newKey}
        onkeydown={(event) => event.key === "Enter" && (event.preventDefault(), addKey())}
      />
      <button class="button" disabled={!newKey.trim()} onclick={addKey}>+ Add</button>
    </div>
  {/if}
{:else if shape.form === "row"}
  <div class={numeric(first) ? "numbers" : "stack"}>
    {#each shape.of! as item, index (index)}
      <Value shape={item} path={[...path, index]} label="{label} {index + 1}" />
      <Mistakes path={[...path, index]} />
    {/each}
  </div>
{:else}
  <div class={options ? "row" : numeric(first) ? "numbers" : "stack"}>
    {#each items as item, index (index)}
      {const here = $derived([...path, index])}
      {#if isTable(item)}
        {const title = $derived(item.name || item.label || `${spoken(noun)} ${index + 1}`)}
        {const open = $derived(unfolded === index || !(item.name || item.label) || draft.mistakesAt(here).length > 0)}
        <section class="card stack" aria-label={title}>
          <header class="row">
            {#if item.name === undefined && item.label === undefined}
              <b class="grow">{title}</b>
            {:else}
              <button class="grow fold" aria-expanded={open} onclick={() => (unfolded = open ? -1 : index)}>
                {open ? "▾" : "▸"}
                <Icon name={item.icon} /> <b>{title}</b>
              </button>
            {/if}
            {#if index}<button aria-label="Move {title} up" title="Move up" onclick={() => raise(index)}>↑</button>{/if}
            <Remove what={title} remove={() => draft.set(here)} />
          </header>
          {#if open}
            <div onfocusin={() => (unfolded = index)}><Value shape={first} path={here} {label} /></div>
          {/if}
        </section>
      {:else if options}
        <span class="chip row">
          <Icon name={option(item)?.icon} />
          {named(item)}
          <Remove what={named(item)} remove={() => draft.set(here)} />
        </span>
      {:else}
        <div class="line">
          <Value shape={first} path={here} label="{label} {index + 1}" prose={path.at(-1) === "plan"} />
          {#if items.length > shape.least!}<Remove what="{noun} {index + 1}" remove={() => draft.set(here)} />{/if}
        </div>
      {/if}
      <Mistakes path={here} />
    {/each}
    {#if items.length >= shape.most!}
      <!-- The list is full. -->
    {:else if options}
      <Pick label="Add to {label.toLowerCase()}" {options} pick={(id) => draft.set([...path, items.length], id)} />
    {:else}
      <button class="button add" onclick={() => draft.set([...path, items.length], fresh(draft.layouts, first))}>
        + Add {first.part ? `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}` : "one"}
      </button>
    {/if}
  </div>
{/if}

<style>
  .numbers {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(92px, 1fr));
    align-items: end;
    gap: 6px;
  }
  .card {
    width: 100%;
    padding: 6px 10px;
    border: 1px solid var(--rule);
    border-radius: 10px;
    background: color-mix(in srgb, var(--raised) 45%, transparent);
  }
  header button {
    width: 28px;
    color: var(--faint);
    text-align: center;
  }
  header .fold {
    padding: 4px 0;
    color: inherit;
    text-align: left;
  }
  .chip {
    padding: 4px 2px 4px 10px;
    border: 1px solid var(--rule);
    border-radius: 99px;
    background: var(--raised);
  }
  .line {
    display: flex;
    align-items: center;
  }
  .add {
    align-self: start;
    border-style: dashed;
    color: var(--accent);
  }
</style>
