<script lang="ts">
  let props: { map: object } = $props();
</script>

<span hidden>{Object.keys(props)}</span>
