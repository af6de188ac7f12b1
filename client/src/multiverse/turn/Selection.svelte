<script lang="ts">
  import { offers, useTable } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import FormButton from "../../table/prompts/FormButton.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { MultiverseView, Button, MapView, Question, Screen } from "../../wire";
  import { compendium } from "../compendium";
  import { useFocus } from "../focus.svelte";
  import { xy, type Route } from "../map/squares";
  import Portrait from "../sheet/Portrait.svelte";
  import Vitals from "../sheet/Vitals.svelte";
  import { botOrders } from "./botOrders";
  import MoveButton from "./MoveButton.svelte";
  import TalentList from "./TalentList.svelte";

  /** This shows the creature or square that was tapped, and all that can be done to it. */
  type Props = {
    screen: Screen;
    view: MultiverseView;
    map: MapView;
    square: number;
    turn?: Question;
    routes: Route[];
    go: (route: Route) => void;
  };
  let { screen, view, map, square, turn, routes, go }: Props = $props();

  const [table, focus] = [useTable(), useFocus()];
  const actor = $derived(view.actors.find(({ id }) => id === focus.actor));
  const trap = $derived(map.traps.find((trap) => trap.square === square));
  const terrain = $derived(compendium.terrains[map.terrain[xy(square)[1]]?.[xy(square)[0]]]);
  const turns = $derived(turn ? [turn] : []);
  const orders = $derived(table.questions("orders")[0]);
  const aims = $derived(!actor && turn?.forms.some(({ type }) => type === "aim"));
  const weighed = $derived(aims ? `square-${square}` : orders && !turn ? actor?.id : undefined);
  let previews = $state.raw<Button[]>([]);
  let [sent, shown] = [0, 0];
  // Each new view may change the odds. Replies can overtake one another, and then the older is dropped.
  $effect(() => {
    if (!weighed || !view) return;
    const count = ++sent;
    const show = (found: Button[]) => count > shown && ([shown, previews] = [count, found]);
    table.fetch<Button[]>(`/previews/${weighed}`).then(show, () => show([]));
  });
  // With a talent chosen, only its areas are listed. Otherwise, those that could be aimed here are.
  const areas = $derived(
    (aims && turn ? previews : [])
      .filter(({ subject }) => subject === String(square))
      .filter(({ label, barred }) => (focus.talent ? label.endsWith(focus.talent) : !barred))
      .map((button) => ({ question: turn!, button })),
  );
  $effect(() => {
    const chosen = areas.find(({ button }) => button.label === focus.talent && !button.barred);
    if (chosen) focus.aimed = chosen.button;
  });
  const actions = $derived(
    actor
      ? turn
        ? ["urgent", "deed", "rare"]
            .flatMap((group) => offers(turns, group, actor.id))
            .toSorted((a, b) => Number(b.button.label === focus.talent) - Number(a.button.label === focus.talent))
        : offers(orders ? [{ ...orders, buttons: previews }] : [], "preview", actor.id)
      : [...(focus.talent ? [] : offers(turns, "door", String(square))), ...areas],
  );
  const inRange = $derived(!!actor && actions.some(({ button }) => !button.barred));
  const lurking = $derived(
    actor?.unseen
      ? offers(table.questions("orders"), "habit", actor.id).filter(
          ({ button }) => button.answer.about === "react_unseen",
        )
      : [],
  );
  const focusing = $derived(
    botOrders(table, screen, view).filter(({ button }) => actor && button.subject === actor.id),
  );
  const rulings = $derived(table.questions("rulings")[0]);
  const forms = $derived(
    rulings?.forms.filter(
      ({ type, fields }) => type !== "relocate" && fields.some(({ kind }) => kind === (actor ? "actor" : "square")),
    ) ?? [],
  );
</script>

{#snippet moves()}
  {#each routes as route, index (route.gait)}<MoveButton
      {route}
      primary={!index && !inRange}
      toward={actor?.name}
      {go}
    />{/each}
{/snippet}

<section class="stack" aria-label="What you tapped">
  <div class="row">
    {#if actor}
      <Portrait {actor} note={actor.title + (actor.unseen ? ", unseen by the party" : "")} />
    {:else if trap}
      <p class="grow"><Icon name={trap.icon} /> <b>{trap.name}.</b> {trap.text}</p>
    {:else}
      <p class="grow"><b>{terrain?.label ?? "Unexplored"}.</b> {terrain?.note}</p>
    {/if}
    <button class="button" onclick={() => focus.pick()}>Back</button>
  </div>
  {#if actor}<Vitals {actor} fighting={view.phase === "fighting"} />{/if}
  {#if !inRange}{@render moves()}{/if}
  <TalentList of={actions} />
  {#if inRange}{@render moves()}{/if}
  {#if turn && !actor && !routes.length && !focus.talent && actions.length === areas.length}
    <button class="button" onclick={() => table.answer(turn, { type: "move", to: square })}>
      Why can't I go there?
    </button>
  {/if}
  {#if focusing.length}<div class="row tools"><AnswerButtons of={focusing} brief /></div>{/if}
  {#if lurking.length}
    <div class="row tools" role="group" aria-label={lurking[0].button.rule}>
      <span class="grow">{lurking[0].button.rule}</span><AnswerButtons of={lurking} />
    </div>
  {/if}
  {#if forms.length}
    <div class="row tools">
      {#if actor && !actor.fate}
        <button
          class="button"
          aria-pressed={!!focus.carrying}
          onclick={() => (focus.carrying = focus.carrying ? undefined : actor.id)}
        >
          <Icon name="move" /> <b>{focus.carrying ? "Tap where it goes" : "Move it"}</b>
        </button>
      {/if}
      {#each forms as form (form.type)}<FormButton
          question={rulings}
          {form}
          preset={actor ? { actor: actor.id } : { square }}
        />{/each}
    </div>
  {/if}
</section>

<style>
  section {
    gap: 5px;
  }
  .tools {
    gap: 4px;
    font-size: 0.88rem;
  }
</style>
