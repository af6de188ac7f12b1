<script lang="ts">
  import { untrack } from "svelte";
  import { offers, useTable, type Offer } from "../../table/connection.svelte";
  import { wordsOf } from "../../table/log/words";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import MoreSheet from "../../table/prompts/MoreSheet.svelte";
  import Waiting from "../../table/prompts/Waiting.svelte";
  import { isSeated } from "../../table/seats/seats";
  import type { ActorView, MultiverseView, MapView, Question, Screen } from "../../wire";
  import FreeActions from "../campaign/FreeActions.svelte";
  import Ending from "../Ending.svelte";
  import { isAimable, useFocus } from "../focus.svelte";
  import Newcomer from "../lobby/Newcomer.svelte";
  import type { Route } from "../map/squares";
  import Portrait from "../sheet/Portrait.svelte";
  import Vitals from "../sheet/Vitals.svelte";
  import Answers from "./Answers.svelte";
  import { keyOf, mainOf, offered, WIDE, type Choice } from "./choices";
  import EndTurn from "./EndTurn.svelte";
  import PartyOrders from "./PartyOrders.svelte";
  import RealDice from "./RealDice.svelte";
  import TalentBar from "./TalentBar.svelte";
  import TalentList from "./TalentList.svelte";
  import { watchTapped } from "./tapped.svelte";
  import TappedDetails from "./TappedDetails.svelte";
  import TappedName from "./TappedName.svelte";
  import { stepsOf, usesOf } from "./turnChoices";
  import TurnOptions from "./TurnOptions.svelte";
  import Watching from "./Watching.svelte";

  /** This is the question bar of a fight: one line of question, the main answers as tiles, and the rest behind More. */
  type Props = {
    screen: Screen;
    view: MultiverseView;
    map: MapView;
    turn?: Question;
    mine?: ActorView;
    routes: Route[];
    go: (route: Route) => void;
  };
  let { screen, view, map, turn, mine, routes, go }: Props = $props();

  /** These questions share the bar with whatever is tapped. Any other has it to itself. */
  const PATIENT = ["turn", "claim", "setup", "ended", "bring"];
  const [table, focus] = [useTable(), useFocus()];
  let width = $state(innerWidth);
  let waitingHeight = $state(0);
  let more = $state(false);
  const rows = $derived(width >= WIDE ? 1 : 2);
  const fighting = $derived(view.phase === "fighting");
  const question = $derived(screen.questions.find(({ blocking }) => blocking) ?? table.questions("setup", "ended")[0]);
  const urgent = $derived(!!question && !PATIENT.includes(question.kind));
  const vacancy = $derived(turn || urgent ? undefined : table.questions("bring")[0]);
  const nameOf = ({ button }: Offer) => view.actors.find(({ id }) => id === button.subject)?.name;
  const actor = $derived(view.actors.find(({ id }) => id === turn?.subject));
  const acting = $derived(fighting ? view.actors.find(({ id }) => id === view.active) : undefined);
  const watchedTap = watchTapped(() => ({ screen, view, turn, routes, go }));
  const tapped = $derived(focus.square === undefined ? undefined : watchedTap());
  const inspecting = $derived(!!tapped && !urgent);
  const uses = $derived(turn && !tapped ? usesOf(view, turn, focus.talent) : []);

  const answers = $derived.by(() => {
    if (!question || turn) return [];
    // One person may have several Heroes to choose from.
    const all = offers(question.kind === "claim" ? table.questions("claim") : [question], "main");
    if (question.kind !== "setup" || question.blocking) return all;
    return all.map((offer) => ({ ...offer, button: { ...offer.button, suggested: true } }));
  });
  const orders = $derived(table.questions("orders"));
  const standing = $derived([...offers(orders, "dismiss"), ...offers(orders, "surge")]);
  // Somebody with one Hero needs no name on their Surge, and a long one would crowd out whether it is on.
  const shortened = $derived(
    offers(orders, "surge").length > 1
      ? standing
      : standing.map(({ question, button }) => ({
          question,
          button: { ...button, label: button.label.replace(/^.*'s (?=Heroic Surge)/, "") },
        })),
  );
  const parley = $derived(
    offers(table.questions("setup", "morale").slice(0, 1), "parley").filter(({ button }) => !button.barred),
  );
  const eager = $derived(
    offers(question?.kind === "claim" && question.role === mine?.role ? orders : [], "habit", mine?.id)
      .filter(({ button: { answer, on } }) => answer.about === "claim" && !on)
      .slice(0, 1)
      .map((offer) => ({ ...offer, button: { ...offer.button, label: "Always go first, without asking", on: null } })),
  );

  function freeActions(asked: Question): Choice[] {
    const group = (name: string) => offers([asked], name);
    const steps = group("step").filter(({ button }) => button.suggested);
    const deeds = [...group("deed"), ...group("rare")].filter(({ button }) => !button.barred);
    const all = mainOf([...steps, ...deeds, ...group("main")]);
    return offered(all, (offer) => (deeds.includes(offer) ? nameOf(offer) : undefined));
  }

  function mainChoices(): Choice[] {
    if (question?.kind === "opening") return freeActions(question);
    if (urgent) return offered(mainOf(answers));
    if (tapped) {
      const kept = answers.filter(({ button }) => button.suggested || button.subject === focus.actor);
      return [...offered(mainOf(kept)), ...tapped.choices];
    }
    if (uses.length)
      return mainOf(uses).map((offer) => ({ kind: "offer", offer, target: nameOf(offer), targetOnly: true }));
    if (turn) return stepsOf(view, turn, routes[0], go);
    const heroes = vacancy && !answers.length ? mainOf(offers([vacancy], "hero")) : [];
    const spare = view.phase === "setup" ? [...parley, ...shortened] : question || heroes.length ? [] : shortened;
    return offered([...mainOf(answers), ...eager, ...heroes, ...spare]);
  }

  /** An area that was picked in More comes to the front, where a second tap uses it. */
  let fetched = $state.raw<Offer>();
  const moment = $derived(`${question?.id}/${focus.square}/${focus.talent}`);
  $effect(() => void (moment && (fetched = undefined)));
  $effect(() => {
    const button = focus.aimed;
    if (button) untrack(() => more && question && (fetched = { question, button }));
  });
  const choices = $derived.by(() => {
    const front = offered(fetched ? [fetched] : [], nameOf);
    const all = [...front, ...mainChoices()];
    return all.filter((choice, index) => all.findIndex((other) => keyOf(other) === keyOf(choice)) === index);
  });

  const heading = $derived.by(() => {
    if (uses.length) return `${focus.talent}: on whom?`;
    if (question && !["setup", "ended"].includes(question.kind)) return question.title;
    if (vacancy) return vacancy.title;
    if (view.phase === "setup") return "Weapons come out";
    return acting ? `${acting.name} is acting…` : fighting ? "The fight goes on" : "What next?";
  });
  /** Before a fight, its story gives up its row if the answers need two. */
  const crowded = $derived(view.phase === "setup" && !urgent && rows > 1 && choices.length > 2);
  const advice = $derived.by(() => {
    if (crowded) return view.text;
    if (uses.length) return isAimable(turn, focus.talent) ? "Or tap an empty square" : "";
    if (question?.kind === "opening" && offers([question], "step").length) return "Tap a blue square for a free Step.";
    return "";
  });
  const rooted = $derived(
    view.ranges.find((range) => range.actor === turn?.subject && range.gait === "stride")?.barred,
  );
  const recent = $derived(
    table.lines
      .filter(({ tone }) => tone !== "aside" && tone !== "heading" && tone !== "chat")
      // The newest line is just above the bar.
      .slice(-3, -1)
      .map((line) => (line.by && line.speaker ? `${line.speaker}: ` : "") + wordsOf(line))
      .join(" "),
  );
  const idle = $derived(!question && !tapped && !vacancy);
  /** Whom else the table waits for is left out while this person needs the room. */
  const busy = $derived(!!tapped || (fighting && !!question) || urgent);
  const lead = $derived.by(() => {
    if (urgent || tapped || uses.length || vacancy || crowded) return "";
    if (turn) return choices.length ? "" : rooted || "Tap a square to move, or a creature for the odds.";
    if (view.phase === "setup") return view.text || (view.objective?.rule ?? "");
    return idle && fighting ? recent : "";
  });
  const showsTalents = $derived(!!turn && !tapped && !uses.length);

  // A question that holds up play is not left waiting behind More.
  const pressing = $derived(urgent ? question.id : turn?.subject);
  $effect(() => void (pressing && (more = false)));
</script>

<section
  class={["dock", { mine: question, compact: !view.outcome, wide: rows === 1 }]}
  aria-label="Your move"
  bind:clientWidth={width}
>
  {#if view.outcome}<Ending {view} outcome={view.outcome} />{/if}
  <div class="bar" role={inspecting ? "region" : undefined} aria-label={inspecting ? "What you tapped" : undefined}>
    <header>
      {#if inspecting}
        <TappedName {map} square={focus.square!} actor={tapped?.actor} />
      {:else if actor && !uses.length}
        <Portrait
          {actor}
          brief
          note={["Your turn", actor.next_attack && actor.actions && `next Attack −${-actor.next_attack}`]
            .filter(Boolean)
            .join(" · ")}
        />
      {:else}
        <div class="grow">
          <h2 class={{ faint: idle }}>{heading}</h2>
          {#if advice}<small>{advice}</small>{/if}
        </div>
      {/if}
      {#if inspecting || uses.length}
        <button class="button back" aria-label="Back" title="Back" onclick={() => focus.pick()}>
          <svg viewBox="0 0 12 12" aria-hidden="true"><path d="M2 2l8 8M10 2l-8 8" /></svg>
        </button>
      {/if}
      {#if turn && actor}
        {#each offers([turn], "pass") as offer (offer.button.label)}<EndTurn {offer} {actor} />{/each}
      {/if}
      {#if question?.kind === "roll"}
        <button class="button" onclick={() => table.pass(question.role)}><b>Roll for me</b></button>
      {:else if isSeated(screen)}
        <MoreSheet bind:open={more}>
          {#if question?.kind === "opening"}
            <FreeActions {view} {question} />
          {:else if answers.length && !inspecting}
            <h3>{heading}</h3>
            {#if view.phase === "setup"}
              {#if view.text}<p class="story">{view.text}</p>{/if}
              {#if view.objective}<p class="faint">{view.objective.rule}</p>{/if}
            {/if}
            <TalentList of={answers} />
            <AnswerButtons of={eager} />
          {/if}
          {#if tapped}
            <div class="row"><TappedName {map} square={focus.square!} actor={tapped.actor} whole /></div>
            <TappedDetails {tapped} {fighting} />
          {:else if uses.length}
            <h3>{heading}</h3>
            <TalentList of={uses} target={nameOf} />
          {:else if actor}
            <div data-stays><Vitals {actor} {fighting} /></div>
          {/if}
          {#if turn}<TurnOptions {view} {turn} />{:else}<Newcomer {view} />{/if}
          <PartyOrders {screen} {view} {standing} {parley} />
        </MoreSheet>
      {/if}
    </header>
    <div class="body">
      {#if question?.kind === "roll"}
        {#key question.id}<RealDice {question} {rows} />{/key}
      {:else}
        <div class="lead" data-quiet={!lead && !idle ? "" : undefined}>
          {#if lead}<span class={turn || idle ? "faint" : "story"}>{lead}</span>{/if}
          <div bind:clientHeight={waitingHeight}>
            <Waiting screen={busy ? { ...screen, awaited: [], waits: [], may_hurry: false } : screen} /><Watching
              {screen}
            />
          </div>
        </div>
        <Answers
          of={choices}
          rows={lead || idle || waitingHeight || showsTalents ? 1 : rows}
          keepLast={urgent || (!tapped && !turn)}
        />
        {#if turn && showsTalents}<TalentBar {turn} />{/if}
      {/if}
    </div>
  </div>
</section>

<style>
  .dock {
    display: flex;
    flex-direction: column;
    gap: 5px;
    padding: 2px 6px 4px;
    overflow-y: auto;
    border-top: 2px solid transparent;
    background: var(--paper);
  }
  .dock > :global(*) {
    flex-shrink: 0;
  }
  .mine {
    border-color: var(--accent);
  }
  /* The map's rail takes some of the height that the frame keeps for a question bar. */
  :global(.table.table .moves.moves):has(> .compact) {
    min-height: 0;
  }
  .bar {
    display: flex;
    flex-direction: column;
    gap: 4px;
    width: min(100%, 68rem);
    margin: 0 auto;
  }
  header {
    display: flex;
    align-items: center;
    gap: 4px;
    min-height: 2.5rem;
  }
  header > :global(.button) {
    flex: none;
    gap: 4px;
    min-height: 40px;
    padding: 0 8px;
    font-size: min(0.95rem, 17px);
  }
  h2 {
    padding-left: 2px;
    font-size: 1.05rem;
    line-height: 1.05;
  }
  h2 + small {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    padding-left: 2px;
    color: var(--faint);
    font-size: 0.8rem;
    line-height: 1.1;
  }
  header > .back {
    justify-content: center;
    width: 36px;
  }
  .back svg {
    width: 13px;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
  }
  .body {
    display: flex;
    flex-direction: column;
    gap: 4px;
    min-height: calc(6.4rem + 4px);
  }
  .wide .body {
    flex-direction: row;
    gap: 10px;
    min-height: 4.2rem;
  }
  .compact:not(.wide) .body > :global(*) {
    flex-basis: auto;
  }
  .dock:not(.compact) .body {
    min-height: 0;
  }
  .lead {
    display: flex;
    flex: 1 1 0;
    align-items: center;
    gap: 8px;
    min-width: 0;
    padding: 0 2px;
    font-size: 0.92rem;
    line-height: 1.12;
  }
  [data-quiet]:not(:has(> div > :global(*))),
  .lead > div:not(:has(> :global(*))) {
    display: none;
  }
  .lead > span {
    display: -webkit-box;
    flex: 1 1 0;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  .lead > span + div {
    max-width: 55%;
  }
  .lead :global(.row) {
    gap: 0 6px;
  }
</style>
