<script lang="ts">
  /** This shows a count out of a total as a row of marks. */
  let { label, filled, of, good = false }: { label: string; filled: number; of: number; good?: boolean } = $props();
</script>

<p class="row">
  <span class="grow">{label}</span>
  <span class={good ? "good" : "bad"} role="img" aria-label="{Math.min(filled, of)} of {of}">
    {#each { length: of }, index (index)}<i class={{ filled: index < filled }}></i>{/each}
  </span>
</p>

<style>
  i {
    display: inline-block;
    width: 13px;
    height: 13px;
    margin-left: 3px;
    border: 2px solid;
    border-radius: 50%;
    transition: background 0.5s;
  }
  .filled {
    background: currentColor;
  }
</style>
