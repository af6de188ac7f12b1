<script lang="ts">
  import { offers, useTable } from "../../table/connection.svelte";
  import { wordsOf } from "../../table/log/words";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import DiceEntry from "../../table/prompts/DiceEntry.svelte";
  import Waiting from "../../table/prompts/Waiting.svelte";
  import type { ActorView, MultiverseView, MapView, Question, Screen } from "../../wire";
  import Contest from "../campaign/Contest.svelte";
  import FreeActions from "../campaign/FreeActions.svelte";
  import RecentEvents from "../campaign/RecentEvents.svelte";
  import Ending from "../Ending.svelte";
  import { useFocus } from "../focus.svelte";
  import Newcomer from "../lobby/Newcomer.svelte";
  import type { Route } from "../map/squares";
  import Portrait from "../sheet/Portrait.svelte";
  import Vitals from "../sheet/Vitals.svelte";
  import BossNews from "./BossNews.svelte";
  import { botOrders } from "./botOrders";
  import Selection from "./Selection.svelte";
  import TalentList from "./TalentList.svelte";
  import TurnOptions from "./TurnOptions.svelte";
  import Watching from "./Watching.svelte";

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

  const [table, focus] = [useTable(), useFocus()];
  const question = $derived(screen.questions.find(({ blocking }) => blocking) ?? table.questions("setup", "ended")[0]);
  // One person may have several Heroes to choose from.
  const asked = $derived(question?.kind === "claim" ? table.questions("claim") : question ? [question] : []);
  // A long list of who could go next would push whatever was tapped out of view.
  const brief = $derived(question?.kind === "claim" && focus.square !== undefined);
  const answers = $derived.by(() => {
    const all = offers(asked, "main");
    if (question?.kind === "setup" && !question.blocking)
      return all.map((offer) => ({ ...offer, button: { ...offer.button, suggested: true } }));
    return brief ? all.filter(({ button }) => button.suggested || button.subject === focus.actor) : all;
  });
  const actor = $derived(view.actors.find(({ id }) => id === turn?.subject) ?? mine);
  const acting = $derived(view.phase === "fighting" ? view.actors.find(({ id }) => id === view.active) : undefined);
  const orders = $derived(table.questions("orders"));
  // A foe is offered as the focus when it is tapped. Here, only the one in force is listed.
  const commands = $derived(botOrders(table, screen, view).filter(({ button }) => !button.subject || button.on));
  const inForce = $derived(commands.filter(({ button }) => button.on).map(({ button }) => button.label));
  const vacancy = $derived(table.questions("bring").slice(0, 1));
  const parley = $derived(
    offers(table.questions("setup", "morale").slice(0, 1), "parley").filter(({ button }) => !button.barred),
  );
  const eager = $derived(
    offers(orders, "habit", mine?.id).find(({ button: { answer, on } }) => answer.about === "claim" && !on),
  );
  const latest = $derived(
    table.lines.filter(({ tone }) => tone !== "aside" && tone !== "heading" && tone !== "chat").slice(-3),
  );
  const moment = $derived(`${question?.kind}/${question?.subject}/${focus.square}/${focus.talent}`);
</script>

<section class={["dock", "panel", { mine: question }]} aria-label="Your move">
  {#if actor && view.phase !== "ended"}
    <header>
      <div class="row">
        <Portrait {actor} note={turn ? "Your turn" : actor.title} />
        <AnswerButtons of={offers(turn ? [turn] : [], "pass")} brief />
      </div>
      <Vitals {actor} fighting={view.phase === "fighting"} />
    </header>
  {/if}
  <div class="stack scroll" {@attach (dock) => void (moment && dock.scrollTo(0, 0))}>
    {#if view.outcome}<Ending {view} outcome={view.outcome} />{/if}
    {#if view.phase === "setup" && focus.square === undefined && !view.journey?.contest && question?.kind !== "opening"}
      <p class="story">{view.text || "Weapons come out."}</p>
    {/if}
    {#if view.phase === "setup" && view.objective && focus.square === undefined && !view.journey?.contest && question?.kind !== "opening"}
      <p class="faint">{view.objective.rule}</p>
    {/if}
    {#if view.phase === "fighting" && focus.square === undefined}<BossNews {view} />{/if}
    {#if view.journey?.contest}<RecentEvents contest={view.journey.contest} />{/if}
    {#if !turn && view.phase === "fighting" && focus.square === undefined && !vacancy.length}
      <p class="latest faint">
        {latest.map((line) => (line.by && line.speaker ? `${line.speaker}: ` : "") + wordsOf(line)).join(" ")}
      </p>
    {/if}
    {#if !question && acting && !vacancy.length && focus.square === undefined}<h3 class="acting">
        {acting.name} is acting…
      </h3>{/if}
    {#if question?.kind === "roll"}
      {#key question.id}<DiceEntry {question} />{/key}
    {:else if view.journey?.contest}
      <Contest {view} contest={view.journey.contest} />
    {:else if question?.kind === "opening"}
      <FreeActions {view} {question} />
    {:else if question && !turn}
      {#if !["setup", "ended"].includes(question.kind) && !brief}<h3>{question.title}</h3>{/if}
      <TalentList of={answers} />
      {#if question.kind === "claim" && question.role === mine?.role && eager && !brief}
        <AnswerButtons
          of={[{ ...eager, button: { ...eager.button, label: "Always go first, without asking", on: null } }]}
        />
      {/if}
    {/if}
    {#if view.phase === "setup"}<AnswerButtons of={parley} />{/if}
    {#if !turn}<Newcomer {view} />{/if}
    {#if focus.square !== undefined}
      <Selection {screen} {view} {map} square={focus.square} {turn} {routes} {go} />
    {:else if turn}
      <TurnOptions {view} {turn} likely={routes[0]} {go} />
    {/if}
    <Waiting {screen} />
    <div class="row extras">
      <AnswerButtons of={[...offers(orders, "dismiss"), ...offers(orders, "surge")]} />
    </div>
    {#if commands.length}
      <details>
        <summary>Orders for the bots{inForce.length ? `: ${inForce.join(", ")}` : ""}</summary>
        <div class="stack" role="group" aria-label="Orders for the bots">
          <AnswerButtons of={commands} />
          <p class="faint">
            Tap a foe to have them focus on it. If they can afford to, they leave a boss's last blow to you.
          </p>
        </div>
      </details>
    {/if}
    {#if table.questions("morale").length}
      <details>
        <summary>
          {view.retreating
            ? "The party is retreating"
            : parley.length
              ? "Parley, flee or surrender"
              : "Flee or surrender"}
        </summary>
        <div class="stack"><AnswerButtons of={[...parley, ...offers(table.questions("morale"), "morale")]} /></div>
      </details>
    {/if}
    <Watching {screen} />
  </div>
</section>

<style>
  .dock {
    display: flex;
    flex-direction: column;
    padding: 0;
    overflow: hidden;
  }
  .mine {
    border-color: var(--accent);
  }
  header {
    padding: 5px 10px;
    border-bottom: 1px solid var(--rule);
  }
  .scroll {
    flex: 1;
    gap: 5px;
    padding: 6px 10px;
    overflow-y: auto;
  }
  .scroll > :global(*) {
    flex-shrink: 0;
  }
  .acting {
    color: var(--faint);
  }
  .extras {
    font-size: 0.9rem;
  }
  /* On a wide screen the log is in view anyway. */
  @media (min-width: 901px) {
    .latest {
      display: none;
    }
  }
</style>
