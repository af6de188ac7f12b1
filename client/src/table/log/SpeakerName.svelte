<script lang="ts">
  import type { CardList } from "../../wire";
  import { useTable } from "../connection.svelte";

  /** This takes any name, and suggests those of the book's cards. */
  let { name = $bindable() }: { name: string } = $props();

  const table = useTable();
  const list = $props.id();
  let suggested = $state.raw<string[]>([]);

  $effect(() => {
    const query = name.trim() ? `q=${encodeURIComponent(name.slice(0, 80))}` : "kind=person";
    const suggest = ({ cards }: CardList) => (suggested = [...new Set(cards.map((card) => card.name))]);
    const timer = setTimeout(() => table.fetch<CardList>(`/cards?${query}`).then(suggest, () => []), 200);
    return () => clearTimeout(timer);
  });
</script>

<input
  aria-label="Speaker's name"
  placeholder="A card's name, or somebody new"
  maxlength="80"
  {list}
  bind:value={name}
/>
<datalist id={list}>
  {#each suggested as value (value)}<option {value}></option>{/each}
</datalist>
