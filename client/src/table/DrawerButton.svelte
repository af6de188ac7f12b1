<script lang="ts">
  import BarButton from "./BarButton.svelte";
  import { DRAWER_ICONS, useDrawers, type DrawerName } from "./drawers.svelte";

  let { name, unread }: { name: DrawerName; unread?: number } = $props();

  const drawers = useDrawers();
</script>

<BarButton
  {name}
  {unread}
  icon={DRAWER_ICONS[name]}
  aria-expanded={drawers.isOpen(name)}
  aria-controls="drawer-{name}"
  onclick={() => drawers.set(name, !drawers.isOpen(name))}
/>
