<script lang="ts">
  import Acts from "../table/Acts.svelte";
  import { offers, useTable } from "../table/connection.svelte";
  import DiceEntry from "../table/DiceEntry.svelte";
  import Seats from "../table/Seats.svelte";
  import Waiting from "../table/Waiting.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { Question, Screen, View } from "../wire";
  import Ask from "./Ask.svelte";
  import Narration from "./Narration.svelte";
  import Newcomer from "./Newcomer.svelte";
  import RollCard from "./RollCard.svelte";

  type Props = { screen: Screen; view: View; question?: Question; inspect: (id: string) => void };
  let { screen, view, question, inspect }: Props = $props();

  const table = useTable();
  const roll = $derived(view.rolls.findLast((roll) => !roll.done));
  const seated = $derived(screen.chairs.some((chair) => chair.person === screen.me));
  const unfilled = $derived(screen.chairs.some((chair) => chair.person === screen.me && chair.empty));
  const sheets = $derived(table.questions("sheet"));
  const remedies = $derived(
    [...offers(sheets, "main"), ...offers(sheets, "extra")].filter(({ button }) => !button.barred),
  );
  const vacancy = $derived(table.questions("bring")[0]);
  const level = $derived(table.questions("level")[0]);
  let choosing = $state(false);
  const turn = $derived(`${question?.kind}/${question?.role}/${question?.subject}/${roll?.id}`);
</script>

<section class={["dock panel", { mine: question }]} aria-label="Your move">
  <div class="stack scroll" {@attach (dock) => void (turn && dock.scrollTo(0, 0))}>
    {#if vacancy}
      <button class="button primary" onclick={() => (choosing = true)}>
        <Icon name="backpack" /> <b>{vacancy.title}</b>
      </button>
    {:else if unfilled}
      <p class="faint">Your adventurer can join as soon as the party is exploring again.</p>
    {/if}
    {#if level}
      <h3>{level.title}</h3>
      <div class="cards"><Acts of={offers([level], "main")} /></div>
    {/if}
    {#if roll}{#key roll.id}<RollCard {roll} />{/key}{/if}
    {#if question?.kind === "roll"}
      {#key question.id}<DiceEntry {question} />{/key}
    {:else if question && question.kind !== "keep"}
      {#key turn}<Ask {question} {view} {inspect} />{/key}
    {/if}
    {#if !view.fight}
      {#each view.scene?.loot ?? [] as item (item.id)}
        <div class="row">
          <p class="grow loot"><Icon name={item.icon} /> <b>{item.name}.</b> {item.does}.</p>
          <Acts of={offers(sheets, "take", item.id)} brief />
        </div>
      {/each}
    {/if}
    {#if remedies.length}<div class="row"><Acts of={remedies} brief /></div>{/if}
    <Waiting {screen} />
    {#if !seated}
      <details open>
        <summary>You are watching. Take a seat?</summary>
        <div class="stack"><Seats {screen} /></div>
      </details>
    {/if}
  </div>
  <Narration />
</section>

{#if vacancy && choosing}
  <Dialog title={vacancy.title} icon="backpack" wide close={() => (choosing = false)}>
    <Newcomer question={vacancy} />
  </Dialog>
{/if}

<style>
  .dock {
    display: flex;
    flex-direction: column;
    gap: 4px;
    min-height: 0;
    padding: 6px;
  }
  .mine {
    border-color: var(--accent);
  }
  .scroll {
    flex: 1;
    min-height: 0;
    padding: 5px;
    overflow-y: auto;
  }
  .loot {
    flex-basis: 200px;
  }
</style>
