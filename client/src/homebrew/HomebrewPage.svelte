<script lang="ts">
  import Page from "../ui/Page.svelte";
  import PackList from "./library/PackList.svelte";
  import PackPage from "./library/PackPage.svelte";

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
    {#if pack}<PackPage id={pack} {draft} />{:else}<PackList />{/if}
  {/key}
</Page>
