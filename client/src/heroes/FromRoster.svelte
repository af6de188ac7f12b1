<script lang="ts">
  let props: { game: string; pick: (hero: Record<string, unknown>) => void } = $props();
</script>

<span hidden>{Object.keys(props)}</span>
