<script lang="ts">
  import SaveHero from "../../heroes/SaveHero.svelte";
  import FaceButton from "../../pictures/FaceButton.svelte";
  import { actorAsSubject } from "../../pictures/subjects.svelte";
  import { offers, useTable } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import Chip from "../../ui/Chip.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { ActorView } from "../../wire";
  import Gear from "../campaign/Gear.svelte";
  import { compendium } from "../compendium";
  import { useFocus } from "../focus.svelte";
  import ActorKnot from "./ActorKnot.svelte";
  import Vitals from "./Vitals.svelte";

  let { actor, fighting }: { actor: ActorView; fighting: boolean } = $props();

  const [table, focus] = [useTable(), useFocus()];
  const picture = $derived(table.screen?.pictures?.[actor.id]);
  const orders = $derived([...table.questions("orders", "retire"), ...table.questions("camp").slice(-1)]);
  const habits = $derived(offers(orders, "habit", actor.id));
  const common = (id: string) => Number(["Humanoid", "Heroics"].includes(compendium.blocks[id].origin));
  const talents = $derived(actor.talents.toSorted((a, b) => common(a) - common(b)));
  const defenses = $derived(
    Object.entries(actor.defenses).map(([which, { total, breakdown }]) => {
      const term = compendium.glossary[which === "armor" ? which : `${which}_defense`];
      return { ...term, name: `${term.name} ${total}`, text: breakdown.join("; ") };
    }),
  );
</script>

<div class="who">
  <FaceButton subject={actorAsSubject(actor)} icon={actor.icon} width={picture ? "84px" : "40px"} />
  <p class="story"><b>{actor.title}.</b> <i>{actor.text}</i></p>
</div>
<Vitals {actor} {fighting} />
{#if actor.sheet}
  <ActorKnot {actor} sheet={actor.sheet} />
{:else}
  <div class="row">
    {#each defenses as term (term.id)}<Chip {term} />{/each}
  </div>
{/if}
<p>
  Speed: {Object.entries(actor.speeds)
    .map(([kind, speed]) => `${kind} ${speed}`)
    .join(", ") || "none"}
</p>
<div class="row">
  {#each talents as id (id)}
    <button class="button" onclick={() => (focus.rule = { id })}>
      <Icon name={compendium.blocks[id].icon} />
      {compendium.blocks[id].name}{actor.sacrificed.includes(id) ? " (sacrificed)" : ""}
    </button>
  {/each}
</div>
{#if actor.sheet}
  {#each actor.sheet.story as { name, icon, text } (name)}<p><Icon name={icon} /> <b>{name}.</b> {text}</p>{/each}
  <Gear {actor} sheet={actor.sheet} />
{:else}
  {#each actor.weapons as weapon, index (index)}<p>{weapon}</p>{/each}
{/if}
{#if habits.length}
  <h3>Standing orders</h3>
  {#each new Set(habits.map(({ button }) => button.rule)) as about (about)}
    <div class="row" role="group" aria-label={about}>
      <span class="grow">{about}</span><AnswerButtons of={habits.filter(({ button }) => button.rule === about)} />
    </div>
  {/each}
{/if}
{#if actor.sheet?.record}<SaveHero game="multiverse" hero={actor.sheet.record} {picture} />{/if}
<div class="row">
  <AnswerButtons of={[...offers(orders, "bench", actor.id), ...offers(orders, "retire", actor.id)]} />
</div>

<style>
  .who {
    display: flex;
    align-items: center;
    gap: 12px;
  }
</style>
