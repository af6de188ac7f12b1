<script lang="ts">
  import FaceButton from "../../pictures/FaceButton.svelte";
  import { offers, useTable } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import Chip from "../../ui/Chip.svelte";
  import Hearts from "../../ui/Hearts.svelte";
  import type { MonsterView, Sheet } from "../../wire";
  import Term from "../Term.svelte";

  type Props = { monster: MonsterView; party: Sheet[]; close: () => void };
  let { monster, party, close }: Props = $props();

  const table = useTable();
  const attacks = $derived(offers(table.questions("plan", "aim").slice(0, 1), "attack", monster.id));
  const orders = $derived(offers(table.questions("orders"), "attack", monster.id));
  const rulings = $derived(offers(table.questions("rulings"), "monster", monster.id));
</script>

<div class="who">
  <FaceButton
    subject={{ id: monster.id, name: monster.name }}
    icon={monster.icon}
    width={table.screen?.pictures?.[monster.id] ? "84px" : "40px"}
  />
  <p class="story"><i>{monster.text}</i></p>
</div>
{#if monster.intention}<p><b>This turn:</b> {monster.intention.text}</p>{/if}
{#if orders.length}
  <div class="row" role="group" aria-label="Its order"><b>It goes for</b><AnswerButtons of={orders} brief /></div>
{/if}
<p class="row">
  <Hearts now={monster.health} full={monster.full_health} />
  <Term rule="defense"><b>Defense {monster.defense}</b></Term> · <Term rule="move">Move {monster.move}</Term>
  {#each Object.entries(monster.attacks) as [by, rating] (by)}· <Term rule={by.toLowerCase()}>
      {by}
      {rating} + d6
    </Term>{/each}
</p>
<div class="row">
  {#each [monster.nature, ...monster.specials] as term (term.name)}<Chip {term} />{/each}
  {#each monster.states as term, index (index)}<Chip {term} strong />{/each}
</div>
{#each monster.notes as note, index (index)}<p>{note}.</p>{/each}
<p class="faint">
  Chance to defend against it:
  {party.flatMap((who) => (who.id in monster.defended ? [`${who.name} ${monster.defended[who.id]}%`] : [])).join(", ")}.
  House content.
</p>
{#if attacks.length}<div class="row"><AnswerButtons of={attacks} done={close} /></div>{/if}
{#if rulings.length}<div class="row"><AnswerButtons of={rulings} /></div>{/if}

<style>
  .who {
    display: flex;
    align-items: center;
    gap: 12px;
  }
</style>
