<script lang="ts">
  let { now, full }: { now: number; full: number } = $props();
  const MOST_DRAWN = 7;
</script>

<span role="img" aria-label="Health {now} of {full}">
  {#if full > MOST_DRAWN}
    <i class="on"></i><b>{now}/{full}</b>
  {:else}
    {#each { length: full }, index (index)}<i class={{ on: index < now }}></i>{/each}
  {/if}
</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 0.14em;
    color: var(--bad);
  }
  i {
    width: 0.62em;
    height: 0.62em;
    border: 1.5px solid;
    border-radius: 50%;
    transition: background 0.6s;
  }
  .on {
    background: currentColor;
  }
  b {
    font-size: 0.85em;
    line-height: 1;
  }
</style>
