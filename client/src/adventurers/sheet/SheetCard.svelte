<script lang="ts">
  import Face from "../../pictures/Face.svelte";
  import { takesPicture } from "../../pictures/subjects.svelte";
  import Chip from "../../ui/Chip.svelte";
  import Hearts from "../../ui/Hearts.svelte";
  import { heroColor, ON_HERO } from "../../ui/heroColors";
  import Icon from "../../ui/Icon.svelte";
  import type { Sheet } from "../../wire";
  import Traits from "./Traits.svelte";

  let { sheet, player, open }: { sheet: Sheet; player: string; open: () => void } = $props();
</script>

<article class={["panel stack", { down: sheet.state !== "conscious" }]} aria-label={sheet.name}>
  <button class="head" onclick={open} {...takesPicture({ id: sheet.id, name: sheet.name, role: sheet.id })}>
    <span class="spoken">Record sheet of</span>
    <span class="face" style:background={heroColor(sheet.id)} style:color={ON_HERO}>
      <Face of={sheet.id} icon={sheet.icon} width="34px" />
    </span>
    <span class="grow">
      <b class="story">{sheet.name}</b>
      <small class="faint">Level {sheet.level} {sheet.profile} · {player}</small>
    </span>
    <Hearts now={sheet.health} full={sheet.traits.health} />
  </button>
  <Traits traits={sheet.traits} />
  <div class="row">
    {#each sheet.specials as term (term.name)}<Chip {term} />{/each}
    {#each sheet.states as term, index (index)}<Chip {term} strong />{/each}
    {#each sheet.items as item (item.id)}
      <button class="item" aria-label={item.name} title={item.name} onclick={open}>
        <Icon name={item.icon} size="24px" />
      </button>
    {/each}
  </div>
</article>

<style>
  article {
    gap: 6px;
    padding: 8px 10px;
  }
  .head {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .face {
    display: flex;
    padding: 3px;
    border-radius: 50%;
  }
  .face > :global(svg) {
    padding: 2px;
  }
  .down .face {
    filter: grayscale(1);
  }
  b {
    display: block;
    font-size: 1.15rem;
    line-height: 1;
  }
  small {
    font-size: 0.8rem;
  }
  .row {
    gap: 4px;
  }
  .item {
    color: var(--gold);
  }
</style>
