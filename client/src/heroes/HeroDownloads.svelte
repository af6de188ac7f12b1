<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import { save, type AnyHero } from "./api";

  let { game, hero, picture }: { game: string; hero: AnyHero; picture?: string } = $props();

  let printing = $state(false);

  async function print() {
    printing = true;
    await save(game, hero, "sheet", picture);
    printing = false;
  }
</script>

<button class="button" onclick={() => save(game, hero, "file")}><Icon name="tied-scroll" /> Download file</button>
<button class="button" disabled={printing} onclick={print}><Icon name="scroll-unfurled" /> Print sheet</button>
