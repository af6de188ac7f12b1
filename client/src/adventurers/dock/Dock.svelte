<script lang="ts">
  import { offers, useTable } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import DiceEntry from "../../table/prompts/DiceEntry.svelte";
  import PartyChoices from "../../table/prompts/PartyChoices.svelte";
  import Waiting from "../../table/prompts/Waiting.svelte";
  import { isSeated } from "../../table/seats/seats";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { Question, Screen, AdventurersView } from "../../wire";
  import Obstacle from "../dungeon/Obstacle.svelte";
  import PartyOrders from "../fight/PartyOrders.svelte";
  import Newcomer from "../lobby/Newcomer.svelte";
  import Locals from "../Locals.svelte";
  import Levels from "../sheet/Levels.svelte";
  import QuickActions from "../sheet/QuickActions.svelte";
  import Ask from "./Ask.svelte";
  import LastRoll from "./LastRoll.svelte";
  import Narration from "./Narration.svelte";
  import RollCard from "./RollCard.svelte";
  import Watching from "./Watching.svelte";

  type Props = {
    screen: Screen;
    view: AdventurersView;
    question?: Question;
    mine: string[];
    inspect: (id: string) => void;
  };
  let { screen, view, question, mine, inspect }: Props = $props();

  const table = useTable();
  const roll = $derived(view.rolls.findLast((roll) => !roll.done));
  const deciding = $derived(question?.kind === "keep" || question?.kind === "roll");
  const seated = $derived(isSeated(screen));
  const unfilled = $derived(screen.chairs.some((seat) => seat.person === screen.me && seat.empty));
  const sheets = $derived(table.questions("sheet"));
  // Every sheet offers an item to the whole party, so one is enough.
  const takers = (item: string) => sheets.map((sheet) => offers([sheet], "take", item)).find((of) => of.length) ?? [];
  const followed = $derived(mine.length ? mine : view.party.map(({ id }) => id));
  const vacancy = $derived(table.questions("bring")[0]);
  const levels = $derived(table.questions("level").filter(({ buttons }) => buttons.some(({ barred }) => !barred)));
  let choosing = $state<string>();
  $effect(() => void (!vacancy && !unfilled && (choosing = undefined)));
  const turn = $derived(`${question?.kind}/${question?.role}/${question?.subject}/${roll?.id}`);

  function showLikelyStep(dock: HTMLElement) {
    if (turn) dock.scrollTo(0, 0);
    dock.querySelector(".primary, .suggested")?.scrollIntoView({ block: "nearest" });
  }
</script>

<section class={["dock panel", { mine: question, unfinished: vacancy || levels.length }]} aria-label="Your move">
  <LastRoll {view} of={followed} hidden={deciding} />
  <div class="stack scroll" {@attach showLikelyStep}>
    {#if vacancy}
      <button class="button primary" onclick={() => (choosing = vacancy.role)}>
        <Icon name="backpack" /> <b>{vacancy.title}</b>
      </button>
    {:else if unfilled}
      <p class="faint">Your adventurer can join as soon as the party is exploring again.</p>
    {/if}
    <Levels />
    {#if roll}{#key roll.id}<RollCard {roll} />{/key}{/if}
    {#if question?.kind === "roll"}
      {#key question.id}<DiceEntry {question} />{/key}
    {:else if question && question.kind !== "keep"}
      {#key turn}<Ask {question} {view} {inspect} />{/key}
    {/if}
    {#if !question && !roll && view.scene?.puzzle}<Obstacle obstacle={view.scene.puzzle} />{/if}
    {#if !view.fight}
      {#each view.scene?.loot ?? [] as item (item.id)}
        <div class="row">
          <p class="grow loot"><Icon name={item.icon} /> <b>{item.name}.</b> {item.does}.</p>
          <AnswerButtons of={takers(item.id)} brief />
        </div>
      {/each}
    {/if}
    <Locals />
    <PartyChoices of={screen.mooted.filter(({ group }) => group === "main")} />
    <Waiting {screen} />
    <PartyOrders {screen} {view} role={question?.role} />
    <QuickActions {view} role={question?.role} />
    {#if !seated}<Watching {screen} />{/if}
  </div>
  <Narration folded={deciding} />
</section>

{#if vacancy && choosing === vacancy.role}
  <Dialog title={vacancy.title} icon="backpack" wide close={() => (choosing = undefined)}>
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
    /* A shadow at the foot, for as long as there is more below. */
    background:
      linear-gradient(var(--paper), var(--paper)) bottom / 100% 16px no-repeat local,
      linear-gradient(transparent, var(--rule)) bottom / 100% 14px no-repeat;
  }
  /* Moving on is not the likely step while there is a Level to take or a seat to fill. */
  .unfinished .scroll > :global(section .button.primary) {
    border-color: var(--rule);
    background: var(--raised);
    color: inherit;
  }
  .loot {
    flex-basis: 200px;
  }
</style>
