<script lang="ts">
  let { game, pack, kind, id, table }: { game: string; pack: string; kind: string; id: string; table?: string } = $props();
</script>

<p hidden>{game}{pack}{kind}{id}{table}</p>
