<script lang="ts">
  import { offers, useTable, type Offer } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import FormButton from "../../table/prompts/FormButton.svelte";
  import MoreSheet from "../../table/prompts/MoreSheet.svelte";
  import type { MultiverseView, AdventureView, Question } from "../../wire";
  import Newcomer from "../lobby/Newcomer.svelte";
  import TalentList from "../turn/TalentList.svelte";
  import Advance from "./Advance.svelte";
  import { suggesting, undecidedDay } from "./asked";
  import ExplorationCards from "./ExplorationCards.svelte";
  import { heldQuestions } from "./heldQuestions.svelte";
  import Market from "./Market.svelte";
  import SettlementDay from "./SettlementDay.svelte";

  /**
   * This is the row under a scene's answers. Each chore is one button that opens a sheet, and is flagged when it is due.
   * `group` gives the scene's answers of some groups, and `more` those that the bar had no room for.
   */
  type Props = {
    view: MultiverseView;
    journey: AdventureView;
    scene?: Question;
    group: (...names: string[]) => Offer[];
    inventing: boolean;
    more: Offer[];
  };
  let { view, journey, scene, group, inventing, more }: Props = $props();

  const table = useTable();
  // The bar has the likely step, so a sheet suggests nothing.
  const plain = (...names: string[]) => group(...names).map((offer) => suggesting(offer, false));
  const [vacancies, decks] = [heldQuestions(table, "bring"), heldQuestions(table, "cards")];
  const mine = $derived(view.actors.filter(({ id }) => decks().some(({ subject }) => subject === id)));
  const forms = $derived(scene?.forms.filter(({ fields }) => fields[0].kind !== "square") ?? []);
  const tending = $derived(journey.ending ? [] : offers(table.questions("respite"), "tend"));
  const hurt = $derived(view.actors.some(({ hero, fate, hits }) => hero && !fate && hits && hits.now * 2 <= hits.full));
  const atLeisure = $derived(table.questions("errands").length || group("day").some(({ button }) => !button.barred));
  const hungry = $derived(!journey.days_of_food && group("provision").some(({ button }) => !button.barred));
</script>

{#snippet formButtons(trying: boolean)}
  {#each forms.filter(({ type }) => (type === "try") === trying) as form (form.type)}
    <FormButton question={scene!} {form} usual={{ actor: mine[0]?.id }} primary={inventing && trying} />
  {/each}
{/snippet}

<Advance />
{#if vacancies().length}
  <MoreSheet label="Bring in a Hero" icon="person" due><Newcomer {view} titled={false} /></MoreSheet>
{/if}
{@render formButtons(true)}
{#if atLeisure}
  <MoreSheet label="The day" title="How to spend the day" icon="village" due={!!undecidedDay(table)}>
    <SettlementDay {view} spend={group("day")} />
  </MoreSheet>
{/if}
{#if !journey.ending}<Market {view} />{/if}
{#if group("pace").length}
  <MoreSheet label="Pace" title="Pace: {journey.region?.pace} leagues a day" icon="boot-prints">
    <div class="stack" role="group" aria-label="Pace"><AnswerButtons of={plain("pace")} /></div>
    <AnswerButtons of={plain("sneak")} />
  </MoreSheet>
{/if}
{#if group("search").length}
  <MoreSheet label="Search" title="Search here" icon="eye-target">
    <p class="faint">{group("search")[0].button.note} It takes ten minutes.</p>
    <div class="row">
      <AnswerButtons of={plain("search").map((offer) => ({ ...offer, button: { ...offer.button, cost: "" } }))} brief />
    </div>
  </MoreSheet>
{/if}
{#if tending.length}
  <MoreSheet label="Tend" title="Heal, mend or ward" icon="healing" due={hurt}>
    <div class="stack" data-stays><TalentList of={tending} /></div>
  </MoreSheet>
{/if}
{#if group("rest").length}
  <MoreSheet label="Rest" icon="campfire" due={hurt}><AnswerButtons of={plain("rest")} /></MoreSheet>
{/if}
{#if more.length || mine.length || (scene && !journey.ending)}
  <MoreSheet label={more.length ? `More (${more.length})` : "More"} title="More" due={hungry}>
    <AnswerButtons of={more} />
    {#if group("provision").length}<div class="stack" data-stays><AnswerButtons of={plain("provision")} /></div>{/if}
    {#if !group("pace").length}<AnswerButtons of={plain("sneak")} />{/if}
    {#if group("lead").length}
      <div class="row" role="group" aria-label="In front">In front: <AnswerButtons of={plain("lead")} brief /></div>
    {/if}
    {@render formButtons(false)}
    {#each mine as actor (actor.id)}
      <div><b>{actor.name}'s activities</b> <ExplorationCards {actor} /></div>
    {/each}
    <AnswerButtons of={plain("abandon")} />
  </MoreSheet>
{/if}
