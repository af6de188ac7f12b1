<script lang="ts">
  import Picture from "./Picture.svelte";
  import { usePictures } from "./subjects.svelte";

  /** This draws the round picture of something in view, by its id, or else its icon. */
  let { of, icon, width }: { of: string; icon?: string; width?: string } = $props();

  const pictures = usePictures();
</script>

<Picture id={pictures()?.[of]} size="token" {icon} {width} />
