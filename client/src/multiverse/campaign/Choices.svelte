<script lang="ts">
  import { untrack } from "svelte";
  import AnswerBar from "../../story/AnswerBar.svelte";
  import { likelyFirst } from "../../story/fitting";
  import { offers, useTable, type Offer } from "../../table/connection.svelte";
  import { seatOf } from "../../table/seats/seats";
  import type { MultiverseView, AdventureView, Screen } from "../../wire";
  import { useFocus } from "../focus.svelte";
  import Watching from "../turn/Watching.svelte";
  import { bestOfEach, interruptionOf, partyQuestion, suggesting, undecidedDay, usualErrand } from "./asked";
  import Chores from "./Chores.svelte";
  import { facing } from "./facing.svelte";
  import HeroPicker from "./HeroPicker.svelte";
  import Interruption from "./Interruption.svelte";
  import Tapped from "./Tapped.svelte";
  import Whereabouts from "./Whereabouts.svelte";

  /**
   * This is the question bar of an adventure outside its fights. The likely step comes first, then people, obstacles
   * and ways on. A chore is among them only while it is the likely step.
   */
  let { screen, view, journey }: { screen: Screen; view: MultiverseView; journey: AdventureView } = $props();

  const [table, focus] = [useTable(), useFocus()];
  const scene = $derived(partyQuestion(table, journey.ending ? "concluded" : "scene"));
  const interruption = $derived(interruptionOf(screen));
  const tapped = $derived(view.map || journey.region ? focus.square : undefined);
  const steady = $derived(tapped !== undefined);
  // With nothing left to do, a bot gives up. Under a human Delve Master, that is the moment to think of something.
  const inventing = $derived(
    !!seatOf(screen, "referee")?.person &&
      !!scene?.buttons.some((button) => button.group === "abandon" && button.suggested),
  );
  const group = (...names: string[]) =>
    names
      .flatMap((name) => offers(scene ? [scene] : [], name))
      .map((offer) => (inventing ? suggesting(offer, false) : offer));

  const company = $derived([...journey.people, ...journey.obstacles]);
  /** Where there are several to deal with, an answer says which it is for. */
  function addressed(offer: Offer): Offer {
    const { button } = offer;
    const to = company.find(({ name }) => name === button.subject);
    if (!to || company.length < 2) return offer;
    const named = button.label.includes(to.name) || facing.name === to.name;
    return {
      ...offer,
      button: { ...button, icon: to.icon, note: [named ? "" : to.name, button.note].filter(Boolean).join(". ") },
    };
  }

  const likelyChores = $derived.by(() => {
    const likely = group("day", "provision", "rest", "abandon", "search", "sneak", "pace", "lead").filter(
      ({ button }) => button.suggested,
    );
    const day = likely[0]?.button.group === "day" && undecidedDay(table);
    const errand = day && usualErrand(day);
    return errand
      ? [suggesting({ ...errand, button: { ...errand.button, cost: errand.button.cost || day.title } }, true)]
      : likely;
  });
  let who = $state<string>();
  const dealings = $derived([...group("topic"), ...bestOfEach(group("approach"), who)].map(addressed));
  const ways = $derived(group("main", "way", "walk", "march"));
  const faced = $derived(dealings.filter(({ button }) => button.subject === facing.name));
  const all = $derived(likelyFirst([...likelyChores, ...dealings, ...ways]));
  const answers = $derived(interruption || tapped !== undefined ? [] : faced.length ? likelyFirst(faced) : all);
  // A choice among approaches, or among ways with no advice, must be seen whole.
  const least = $derived.by(() => {
    const rivals = all.some(({ button }) => button.suggested)
      ? all.filter(({ button }) => button.group === "approach")
      : ways;
    return Math.min(Math.max(faced.length || rivals.length, view.map ? 2 : 3), 6);
  });
  const title = $derived(answers.length && !view.map ? scene?.title : "");

  // The party turns from somebody when it has no more to say to them, or moves on.
  const moment = $derived(`${journey.scene.name}/${faced.length > 0}`);
  $effect(() => void (moment && untrack(() => faced.length || (facing.name = undefined))));
</script>

<AnswerBar {title} {answers} {least} {steady} mostOnPhone={view.map ? 2 : 3}>
  {#if view.map && (tapped === undefined || interruption)}<Whereabouts {journey} />{/if}
  {#if interruption}
    <Interruption question={interruption} />
  {:else if tapped !== undefined}
    <Tapped {screen} {view} {journey} square={tapped} />
  {/if}
  <Watching {screen} />
  {#snippet chores(left)}
    {#if !interruption && tapped === undefined}
      {const hidden = $derived(faced.length ? all.filter((offer) => !faced.includes(offer)) : [])}
      <HeroPicker {view} rolls={group("approach")} bind:who />
      <Chores {view} {journey} {scene} {group} {inventing} more={[...left, ...hidden]} />
    {/if}
  {/snippet}
</AnswerBar>
