<script lang="ts">
  import type { Snippet } from "svelte";
  import FaceButton from "../../pictures/FaceButton.svelte";
  import { personNamed } from "../../pictures/subjects.svelte";
  import { offers, useTable, type Offer } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import FormButton from "../../table/prompts/FormButton.svelte";
  import PartyChoices from "../../table/prompts/PartyChoices.svelte";
  import Waiting from "../../table/prompts/Waiting.svelte";
  import { seatOf } from "../../table/seats/seats";
  import Icon from "../../ui/Icon.svelte";
  import type { MultiverseView, AdventureView, Screen, Shown } from "../../wire";
  import Newcomer from "../lobby/Newcomer.svelte";
  import Watching from "../turn/Watching.svelte";
  import Advance from "./Advance.svelte";
  import { interruptionOf, partyQuestion, suggesting } from "./asked";
  import Contest from "./Contest.svelte";
  import ExplorationCards from "./ExplorationCards.svelte";
  import Interruption from "./Interruption.svelte";
  import Market from "./Market.svelte";
  import Pips from "./Pips.svelte";
  import Rolls from "./Rolls.svelte";
  import SettlementDay from "./SettlementDay.svelte";
  import Tending from "./Tending.svelte";

  /** This offers all that the party can do in a scene. Whichever part holds the likely step comes first. */
  let { screen, view, journey }: { screen: Screen; view: MultiverseView; journey: AdventureView } = $props();

  const table = useTable();
  const scene = $derived(partyQuestion(table, "scene"));
  const interruption = $derived(interruptionOf(screen));
  // With nothing left to do, a bot gives up. Under a human Delve Master, that is the moment to think of something.
  const inventing = $derived(
    !!seatOf(screen, "referee")?.person &&
      !!scene?.buttons.some((button) => button.group === "abandon" && button.suggested),
  );
  const group = (...names: string[]) =>
    names
      .flatMap((name) => offers(scene ? [scene] : [], name))
      .map((offer) => (inventing ? suggesting(offer, false) : offer));
  const about = (name: string, subject: string) => group(name).filter(({ button }) => button.subject === subject);
  const partyChoices = (groups: string[], subject?: string) =>
    screen.mooted.filter((choice) => groups.includes(choice.group) && (!subject || choice.subject === subject));
  const likely = (of: Offer[]) => of.some(({ button }) => button.suggested);
  // Nothing is suggested where the party must guess, and the clues are what it has to go by.
  const guessing = $derived(group("way").length > 1 && !scene?.buttons.some(({ suggested }) => suggested));
  const mine = $derived(view.actors.filter(({ id }) => table.questions("cards").some(({ subject }) => subject === id)));
  const parts: [Snippet, Offer[]][] = $derived([
    [obstacles, group("approach")],
    [people, group("topic")],
    [day, group("day")],
    [ways, group("way", "walk", "march", "provision")],
    [rests, group("rest", "abandon")],
  ]);
  const ordered = $derived(parts.toSorted((a, b) => Number(likely(b[1])) - Number(likely(a[1]))));
</script>

{#snippet introduce({ name, icon, text }: Shown)}
  <p class="story"><Icon name={icon} size="1.5em" /> <b>{name}.</b> {text}</p>
{/snippet}

{#snippet obstacles()}
  {#each journey.obstacles as obstacle (obstacle.name)}
    <article class="stack">
      {@render introduce(obstacle)}
      <Rolls {view} of={about("approach", obstacle.name)} /><PartyChoices
        of={partyChoices(["approach"], obstacle.name)}
      />
    </article>
  {/each}
{/snippet}

{#snippet people()}
  {#each journey.people as person (person.name)}
    <article class="stack">
      {const width = $derived(table.screen?.pictures?.[personNamed(person.name).id] ? "64px" : "1.5em")}
      <p class="story person">
        <FaceButton subject={personNamed(person.name)} icon={person.icon} {width} />
        <span><b>{person.name}.</b> {person.text}</span>
      </p>
      {#if about("topic", person.name).length}<div class="cards">
          <AnswerButtons of={about("topic", person.name)} />
        </div>{/if}
      <PartyChoices of={partyChoices(["topic"], person.name)} />
    </article>
  {/each}
{/snippet}

{#snippet day()}
  {#if table.questions("errands").length || group("day").some(({ button }) => !button.barred)}
    <article class="stack"><SettlementDay {view} spend={group("day")} /></article>
  {/if}
{/snippet}

{#snippet ways()}
  {const going = $derived(group("way", "walk", "march", "provision"))}
  {#if guessing && journey.clues.length}
    <article class="stack" aria-label="What you have heard">
      <b>What you have heard</b>
      {#each journey.clues as clue, index (index)}<p class="story">{clue}</p>{/each}
    </article>
  {/if}
  {#if going.length}
    <div class="cards"><AnswerButtons of={going.toSorted((a, b) => Number(likely([b])) - Number(likely([a])))} /></div>
  {/if}
  <PartyChoices of={partyChoices(["day", "way", "walk", "march"])} />
{/snippet}

{#snippet rests()}
  {#if scene}
    <details open={likely(group("rest", "abandon"))}>
      <summary>Rest, or turn back</summary>
      <div class="cards">
        <AnswerButtons of={group("rest", "abandon").toSorted((a, b) => Number(likely([b])) - Number(likely([a])))} />
      </div>
    </details>
  {/if}
{/snippet}

<Advance />
<Newcomer {view} />
{#if interruption}
  <Interruption question={interruption} />
{:else if journey.contest}
  <Contest {view} contest={journey.contest} />
{:else}
  {#each journey.clocks.filter(({ ticks, secret }) => ticks && !secret) as { name, ticks, segments } (name)}
    <div class="clock"><Pips label={name} filled={ticks} of={segments} /></div>
  {/each}
  {#each ordered as [part] (part)}{@render part()}{/each}
  {#if group("pace").length}
    <div class="row" role="group" aria-label="Pace">
      <AnswerButtons of={group("pace")} brief />
      <span class="faint">{journey.region?.pace} leagues a day</span>
    </div>
  {/if}
  <div class="row tools">
    {#each scene?.forms.filter(({ fields }) => fields[0].kind !== "square") ?? [] as form (form.type)}
      <FormButton question={scene} {form} usual={{ actor: mine[0]?.id }} primary={inventing && form.type === "try"} />
    {/each}
    <Market {view} />
    <AnswerButtons of={group("sneak")} brief />
  </div>
  <Tending />
  {#if group("search").length}
    <details>
      <summary>Search here, or change who leads</summary>
      <div class="stack">
        <p class="faint">{group("search")[0].button.note} It takes ten minutes.</p>
        <div class="row tools">
          <AnswerButtons
            of={group("search").map((offer) => ({ ...offer, button: { ...offer.button, cost: "" } }))}
            brief
          />
        </div>
        <div class="row tools" role="group" aria-label="In front">
          In front: <AnswerButtons of={group("lead")} brief />
        </div>
      </div>
    </details>
  {/if}
  {#each mine as actor (actor.id)}<div class="hand"><ExplorationCards {actor} /></div>{/each}
{/if}
<Waiting {screen} />
<Watching {screen} />

<style>
  article {
    gap: 5px;
    padding: 8px;
    border: 1px solid var(--rule);
    border-radius: 10px;
    background: color-mix(in srgb, var(--floor) 35%, var(--paper));
  }
  .tools {
    gap: 4px;
    font-size: 0.92rem;
  }
  /* On a wide screen the clocks and cards are in view anyway. */
  @media (min-width: 901px) {
    .clock,
    .hand {
      display: none;
    }
  }
  .person {
    display: flex;
    align-items: center;
    gap: 8px;
  }
</style>
