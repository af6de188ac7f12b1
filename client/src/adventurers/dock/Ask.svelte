<script lang="ts">
  import { offers, useTable } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import FormButton from "../../table/prompts/FormButton.svelte";
  import type { Question, AdventurersView } from "../../wire";
  import type { Aiming } from "../fight/aiming.svelte";
  import HeavyBlow from "../fight/HeavyBlow.svelte";
  import SketchButton from "../sketch/SketchButton.svelte";
  import { atAnyTime, attemptForm, extras, isSuggested, likelyFirst, moves, reworded, volunteers } from "./answers";

  /** This offers the main answers to any question but a roll, and as many of the lesser ones as there is room for. */
  let { question, view, aiming }: { question: Question; view: AdventurersView; aiming: Aiming } = $props();

  const table = useTable();
  const group = (name: string) => offers([question], name);
  const approaches = $derived(
    (view.scene?.puzzle?.approaches ?? []).flatMap((label, index) =>
      volunteers(question, index)
        .slice(0, 1)
        .map((offer) =>
          reworded(offer, { label, odds: offer.button.odds?.map((odds) => ({ ...odds, label: offer.button.label })) }),
        ),
    ),
  );
  const main = $derived(likelyFirst([...approaches, ...group("main")]));
  // The likely step is never folded away, and nor are the ways elsewhere when there is no way on from here.
  const folded = $derived([
    ...moves(question).filter(
      (offer) => isSuggested(offer) || (offer.button.on && offer.button.answer.type === "dash"),
    ),
    ...["elsewhere", "travel", "force", "magic"]
      .flatMap(group)
      .filter(
        (offer) =>
          isSuggested(offer) || question.kind === "next_area" || (offer.button.group === "elsewhere" && !main.length),
      ),
  ]);
  // Once a person has picked their own target, its attack is the likely step.
  const lesser = $derived(
    likelyFirst([...folded, ...extras(table, question)])
      .filter((offer) => isSuggested(offer) || !offer.button.answer.guards)
      .map((offer) => (aiming.picked ? reworded(offer, { suggested: false }) : offer)),
  );
  const anyTime = $derived(
    atAnyTime(table, question.role)
      .filter(({ button }) => !view.fight || button.group !== "more")
      .filter(({ button }) => !main.some((offer) => offer.button.label === button.label)),
  );
  // Camping and leaving are as weighty as the doors, so they are always in view.
  const kept = $derived(view.fight ? [] : lesser.filter(({ button }) => button.group === "extra"));
  const attempt = $derived(attemptForm(table, question));
</script>

<section class={["lines", question.kind]} aria-label={question.title}>
  {#if question.kind === "rally"}<p class="story bad">Regain Health before the turn ends, or fall unconscious.</p>{/if}
  {#if aiming.attacks.length}<div class="attacks"><AnswerButtons of={likelyFirst(aiming.attacks)} brief /></div>{/if}
  {#if main.length}<div class="main"><AnswerButtons of={main} brief={question.kind === "orders"} /></div>{/if}
  <div class="chips" data-spare="2">
    {#if question.kind === "plan"}<HeavyBlow
        {question}
        likely={!aiming.picked}
        monsters={view.scene?.monsters ?? []}
      />{/if}
    {#if question.kind === "next_area"}<span data-kept><SketchButton {view} label="Key this room" /></span>{/if}
    {#each kept as offer (offer.button.label)}<span data-kept><AnswerButtons of={[offer]} brief /></span>{/each}
    <AnswerButtons of={lesser.filter((offer) => !kept.includes(offer))} brief />
    {#if attempt}<FormButton {...attempt} />{/if}
    <AnswerButtons of={anyTime} brief />
  </div>
</section>

<style>
  .attacks,
  .main {
    display: flex;
    gap: 4px;
  }
  .main {
    flex-wrap: wrap;
  }
  .attacks > :global(.button) {
    flex: 1 1 auto;
    min-width: 0;
  }
  .main > :global(.button) {
    flex: 1 1 15em;
  }
  .orders .main > :global(.button) {
    flex: 1 1 auto;
  }
  .rally .main > :global(.button) {
    flex-basis: 7em;
  }
  .attacks :global(.name) {
    flex-wrap: wrap;
    gap: 0 4px;
  }
  p {
    font-size: 0.92em;
    line-height: 1.15;
  }
  @container (max-width: 640px) {
    :is(.attacks, .orders .main) :global(svg) {
      display: none;
    }
  }
  @container (min-width: 900px) {
    section.lines.plan {
      flex-flow: row wrap;
      align-items: center;
      column-gap: 14px;
    }
    .plan .attacks > :global(.button) {
      min-width: 11em;
      min-height: 3.4rem;
      font-size: 1.1em;
    }
    section.plan .chips :global(.button:not(dialog *)) {
      min-height: 2.5rem;
    }
  }
</style>
