<script lang="ts">
  let props: { game: string; hero: object } = $props();
</script>

<span hidden>{Object.keys(props)}</span>
