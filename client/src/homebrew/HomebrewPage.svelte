<script lang="ts">
  import Page from "../ui/Page.svelte";
  import PackDesk from "./PackDesk.svelte";
  import Shelf from "./Shelf.svelte";

  const read = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  let where = $state.raw(read());
  const pack = $derived(where.pack);
  const draft = $derived(where.draft ?? "");

  function move() {
    where = read();
    scrollTo(0, 0);
  }
</script>

<svelte:window onhashchange={move} />

<Page title="Homebrew" icon="cauldron">
  {#key pack}
    {#if pack}<PackDesk id={pack} {draft} />{:else}<Shelf />{/if}
  {/key}
</Page>
