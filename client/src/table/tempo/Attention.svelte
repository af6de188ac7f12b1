<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { useTable } from "../connection.svelte";

  /** By post, a page that is hidden or has been left alone counts as away, so that its person is sent their notices. */
  const table = useTable();
  const ALONE_MS = 300_000;
  let visibility = $state(document.visibilityState);
  let alone = $state(false);
  let timer = 0;

  function stir() {
    alone = false;
    clearTimeout(timer);
    timer = window.setTimeout(() => (alone = true), ALONE_MS);
  }

  const away = $derived(alone || visibility === "hidden");
  $effect(() => void (visibility === "visible" && stir()));
  $effect(() => {
    const now = away;
    untrack(() => table.setAway(now));
  });
  onMount(() => () => {
    clearTimeout(timer);
    table.setAway(false);
  });
</script>

<svelte:document bind:visibilityState={visibility} />
<svelte:window onpointermove={stir} onpointerdown={stir} onkeydown={stir} />
