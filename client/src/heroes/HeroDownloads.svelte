<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import { save, type AnyHero } from "./api";

  let { game, hero }: { game: string; hero: AnyHero } = $props();

  let printing = $state(false);

  async function print() {
    printing = true;
    await save(game, hero, "sheet");
    printing = false;
  }
</script>

<button class="button" onclick={() => save(game, hero, "file")}><Icon name="tied-scroll" /> Download file</button>
<button class="button" disabled={printing} onclick={print}><Icon name="scroll-unfurled" /> Print sheet</button>
