<script lang="ts" generics="T">
  import type { Snippet } from "svelte";

  /** This shows a short list whole. A long one gets a search field, and is drawn a page at a time. */
  let {
    items,
    nameOf,
    label,
    page = 12,
    children,
  }: { items: T[]; nameOf: (item: T) => string; label: string; page?: number; children: Snippet<[T[]]> } = $props();

  let [query, pages] = $state(["", 1]);
  const long = $derived(items.length > page);
  const words = $derived(long ? query.toLowerCase().split(/\s+/) : []);
  const found = $derived(items.filter((item) => words.every((word) => nameOf(item).toLowerCase().includes(word))));
  const rest = $derived(found.length - page * pages);
</script>

{#if long}
  <input type="search" aria-label={label} placeholder={label} bind:value={query} oninput={() => (pages = 1)} />
{/if}
{@render children(found.slice(0, page * pages))}
{#if long && !found.length}<p class="faint" role="status">Nothing has that name.</p>{/if}
{#if rest > 0}
  <div><button class="button" onclick={() => (pages += 1)}>Show more ({rest} left)</button></div>
{/if}
