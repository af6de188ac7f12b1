<script lang="ts">
  import Icon from "../../ui/Icon.svelte";

  type Props = { id: string; label: string; icon?: string; note?: string; held: string };
  let { id, label, icon, note, held = $bindable() }: Props = $props();
</script>

<button class="button" title={note} aria-pressed={held === id} onclick={() => (held = id)}>
  <Icon name={icon} />
  {label}
</button>

<style>
  .button {
    gap: 5px;
    min-height: 34px;
    padding: 2px 9px;
    font-size: 0.9em;
  }
</style>
