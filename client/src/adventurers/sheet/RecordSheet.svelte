<script lang="ts">
  import SaveHero from "../../heroes/SaveHero.svelte";
  import FaceButton from "../../pictures/FaceButton.svelte";
  import { offers, useTable } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import Chip from "../../ui/Chip.svelte";
  import Hearts from "../../ui/Hearts.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { Sheet } from "../../wire";
  import Term from "../Term.svelte";
  import Item from "./Item.svelte";
  import Traits from "./Traits.svelte";

  let { sheet, record, close }: { sheet: Sheet; record: object; close: () => void } = $props();

  const table = useTable();
  const picture = $derived(table.screen?.pictures?.[sheet.id]);
  const mine = $derived(table.questions("sheet", "habits").filter((question) => question.role === sheet.id));
  const habits = $derived([...new Set(offers(mine, "habit").map(({ button }) => button.subject))]);
  const actions = $derived(["main", "extra", "more", "magic"].flatMap((group) => offers(mine, group)));
</script>

<p class="row">
  <FaceButton
    subject={{ id: sheet.id, name: sheet.name, role: sheet.id }}
    icon={sheet.icon}
    width={picture ? "84px" : "40px"}
  />
  <Term rule="level">Level {sheet.level}</Term>
  {sheet.profile}
  <Hearts now={sheet.health} full={sheet.traits.health} />
  {#each sheet.states as term, index (index)}<Chip {term} strong />{/each}
</p>
<Traits traits={sheet.traits} />
{#each sheet.specials as special (special.name)}
  <p><Icon name={special.icon} /> <b>{special.name}.</b> {special.text}</p>
{/each}
<p class="faint">
  {Object.entries(sheet.gear)
    .map(([slot, name]) => `${slot}: ${name}.`)
    .join(" ")}
</p>
<h3>Treasure</h3>
{#each sheet.items as item (item.id)}
  <Item {item} />
{:else}
  <p class="faint">None yet.</p>
{/each}
<div class="cards">
  <AnswerButtons of={[...actions, ...offers(table.questions("settings", "retire"), "retire", sheet.id)]} done={close} />
</div>
<SaveHero game="adventurers" hero={record} {picture} />
{#if habits.length}
  <h3>Standing orders</h3>
  {#each habits as habit (habit)}
    <div class="row" role="group" aria-label={habit}>
      <span class="habit">{habit}</span><AnswerButtons of={offers(mine, "habit", habit)} />
    </div>
  {/each}
{/if}

<style>
  .habit {
    flex: 1 0 9em;
  }
</style>
