<script lang="ts">
  type Props = { rows: { label: string; size: number; figure: string }[]; color: string; full?: number };
  let { rows, color, full }: Props = $props();

  const longest = $derived(full ?? Math.max(...rows.map(({ size }) => size)));
</script>

<ul>
  {#each rows as { label, size, figure }, index (index)}
    <li>
      <span>{label}</span><b>{figure}</b>
      <i style:width="{(100 * size) / longest}%" style:background={color}></i>
    </li>
  {:else}
    <li class="faint">None.</li>
  {/each}
</ul>

<style>
  li {
    display: grid;
    grid-template-columns: 1fr auto;
    column-gap: 8px;
    margin-top: 4px;
    font-size: 0.95rem;
  }
  i {
    grid-column: 1 / -1;
    height: 7px;
    border-radius: 3px;
    opacity: 0.8;
    transition: width 0.4s;
  }
</style>
