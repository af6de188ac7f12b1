<script lang="ts">
  import { offers, useTable } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import DiceEntry from "../../table/prompts/DiceEntry.svelte";
  import MoreSheet from "../../table/prompts/MoreSheet.svelte";
  import PartyChoices from "../../table/prompts/PartyChoices.svelte";
  import Waiting from "../../table/prompts/Waiting.svelte";
  import { isSeated } from "../../table/seats/seats";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { Question, Screen, AdventurersView } from "../../wire";
  import type { Aiming } from "../fight/aiming.svelte";
  import Newcomer from "../lobby/Newcomer.svelte";
  import Levels from "../sheet/Levels.svelte";
  import { atAnyTime } from "./answers";
  import Ask from "./Ask.svelte";
  import { keepCompact } from "./fitting";
  import Heading from "./Heading.svelte";
  import LastRoll from "./LastRoll.svelte";
  import More from "./More.svelte";
  import Narration from "./Narration.svelte";
  import RollCard from "./RollCard.svelte";
  import Watching from "./Watching.svelte";

  /** This is the question bar: one line of question, its main answers, and More for the rest. */
  type Props = {
    screen: Screen;
    view: AdventurersView;
    question?: Question;
    mine: string[];
    aiming: Aiming;
    inspect: (id: string) => void;
  };
  let { screen, view, question, mine, aiming, inspect }: Props = $props();

  const table = useTable();
  const deciding = $derived(["keep", "roll", "assist_now"].includes(question?.kind ?? ""));
  const roll = $derived(question && !deciding ? undefined : view.rolls.findLast((roll) => !roll.done));
  const seated = $derived(isSeated(screen));
  const unfilled = $derived(screen.chairs.some((seat) => seat.person === screen.me && seat.empty));
  const followed = $derived(mine.length ? mine : view.party.map(({ id }) => id));
  const vacancy = $derived(table.questions("bring")[0]);
  const levels = $derived(table.questions("level").filter(({ buttons }) => buttons.some(({ barred }) => !barred)));
  const loot = $derived(view.fight || deciding || !seated ? [] : (view.scene?.loot ?? []));
  let choosing = $state<string>();
  $effect(() => void (!vacancy && !unfilled && (choosing = undefined)));
  let more = $state(false);

  // A choice of die is forgotten when a friend lends more, or Magic changes what they mean.
  const throwKey = $derived(`${roll?.id}/${roll?.dice.length}/${roll?.sum}`);
  let picked = $state<{ die: string; of: string }>();
  const chosen = $derived(picked?.of === throwKey ? picked.die : roll?.better);
</script>

<section class={["dock", { mine: question, unfinished: vacancy || levels.length }]} aria-label="Your move">
  <div class="content lines" {@attach keepCompact(!view.fight)}>
    <header>
      <div class="grow">
        {#if question || roll}
          <Heading {question} {roll} foe={view.scene?.monsters.find(({ id }) => id === aiming.foe)} {inspect} />
        {:else}
          <div class="chips" data-spare="0" data-keep-first><Waiting {screen} /></div>
        {/if}
      </div>
      {#if seated}
        <MoreSheet bind:open={more}><More {screen} {view} {question} {chosen} {aiming} /></MoreSheet>
      {:else}
        <Watching {screen} />
      {/if}
    </header>
    <div class="chips">
      {#if vacancy}
        <button class="button primary" onclick={() => (choosing = vacancy.role)}>
          <Icon name="backpack" /> <b>{vacancy.title}</b>
        </button>
      {:else if unfilled}
        <p class="faint">Your adventurer can join as soon as the party is exploring again.</p>
      {/if}
      <Levels />
    </div>
    {#if question?.kind === "roll"}
      {#key question.id}<div class="real"><DiceEntry {question} /></div>{/key}
    {:else if roll}
      {#key roll.id}
        <RollCard
          {roll}
          asked={question?.kind === "keep" ? question : undefined}
          {chosen}
          choose={(die) => (picked = { die, of: throwKey })}
        />
      {/key}
    {:else if question}
      {#key `${question.kind}/${question.role}/${question.subject}`}<Ask {question} {view} {aiming} />{/key}
    {/if}
    <PartyChoices of={screen.mooted.filter(({ group }) => group === "main")} />
    <div class="chips" data-spare="0" data-keep-first>
      {#each loot as { id, name, icon } (id)}
        <button class="button loot" onclick={() => (more = true)}><Icon name={icon} /> <b>Take {name}…</b></button>
      {/each}
    </div>
    <Narration folded={deciding} roomy={!view.fight} />
    <div class="chips" data-spare="3">
      {#each deciding ? [] : table.questions("hand_over").slice(-1) as trade (trade.role + trade.subject)}
        <span class="trade">
          <span class="faint">{trade.title}</span><AnswerButtons of={offers([trade], "main")} brief />
        </span>
      {/each}
      {#if question || roll}<Waiting {screen} />{:else}<AnswerButtons of={atAnyTime(table)} brief />{/if}
    </div>
    <div data-spare="1"><LastRoll {view} of={followed} hidden={deciding} /></div>
  </div>
</section>

{#if vacancy && choosing === vacancy.role}
  <Dialog title={vacancy.title} icon="backpack" wide close={() => (choosing = undefined)}>
    <Newcomer question={vacancy} />
  </Dialog>
{/if}

<style>
  .dock {
    container-type: inline-size;
    min-height: 0;
    overflow-y: auto;
  }
  @media (min-width: 901px) {
    .dock {
      align-content: safe center;
    }
  }
  .mine {
    box-shadow: inset 0 2px var(--accent);
  }
  .content {
    max-width: 66rem;
    margin: 0 auto;
    padding: 6px;
    font-size: 1rem;
  }
  header {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  /* The parts of the bar share these two layouts: `lines` go down, and `chips` go across. */
  .dock :global(:where(.lines, .chips)) {
    display: flex;
    gap: 4px;
  }
  .dock :global(:where(.lines)) {
    flex-direction: column;
  }
  .dock :global(:where(.chips)) {
    flex-wrap: wrap;
    align-items: center;
  }
  .dock :global([hidden]),
  .dock :global(:is(.chips, [data-spare]):not(:has(> :not([hidden])))) {
    display: none !important;
  }
  .content :global(.button:where(:not(dialog *))) {
    gap: 5px;
    padding: 2px 8px;
  }
  .content :global(:is(.chips, header) .button:where(:not(dialog *))) {
    min-height: 34px;
  }
  .trade {
    display: flex;
    align-items: center;
    gap: 6px;
    line-height: 1;
  }
  .loot :global(svg) {
    color: var(--gold);
  }
  .real {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 18px;
  }
  .real > :global(:first-child) {
    width: 100%;
  }
  .real :global(h3) {
    color: var(--faint);
    font-size: 1em;
  }
  .real :global(.row .button) {
    min-height: 32px;
  }
  .real :global([role="group"] .button) {
    min-width: 46px;
    padding: 1px;
  }
  .real :global(svg) {
    width: 32px;
    height: 32px;
  }
  /* Moving on is not the likely step while there is a Level to take or a seat to fill. */
  .unfinished .content > :global(section .button.primary) {
    border-color: var(--rule);
    background: var(--raised);
    color: inherit;
  }
  @container (max-width: 640px) {
    .content {
      font-size: 0.9rem;
    }
    .content :global(.chips .button:not(.primary, .loot, dialog *) svg) {
      display: none;
    }
    .content :global(dialog) {
      font-size: 1rem;
    }
  }
</style>
