<script lang="ts">
  let { what, remove }: { what: string; remove: () => void } = $props();
</script>

<button aria-label="Remove {what}" title="Remove" onclick={remove}>×</button>

<style>
  button {
    flex: none;
    width: 28px;
    height: 26px;
    border-radius: 6px;
    color: var(--faint);
    font-size: 1.2rem;
    line-height: 1;
    text-align: center;
  }
  button:hover {
    color: var(--bad);
  }
</style>
