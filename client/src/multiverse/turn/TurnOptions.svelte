<script lang="ts">
  import { offers, type Offer } from "../../table/connection.svelte";
  import FormButton from "../../table/prompts/FormButton.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { MultiverseView, Question } from "../../wire";
  import { compendium } from "../compendium";
  import { isAimable, useFocus } from "../focus.svelte";
  import type { Route } from "../map/squares";
  import MoveButton from "./MoveButton.svelte";
  import TalentButton from "./TalentButton.svelte";
  import TalentList from "./TalentList.svelte";

  /** Before anything is tapped, a turn offers the likely step, the talents, the nearest foes, and the rest. */
  let { view, turn, likely, go }: { view: MultiverseView; turn: Question; likely?: Route; go: (route: Route) => void } =
    $props();

  const NEAREST = 4;
  const focus = useFocus();
  const group = (name: string, subject?: string) => offers([turn], name, subject);
  const suggested = $derived(turn.buttons.find((button) => button.suggested && button.group !== "pass"));
  const aimedAt = $derived(
    view.actors.find(({ id }) => id === suggested?.subject && suggested.group !== "urgent" && id !== turn.subject),
  );
  const named = (id?: string) => view.actors.find((actor) => actor.id === id);
  const distance = (id: string) => view.distances[id] ?? 0;
  const me = $derived(named(turn.subject)!);
  const foes = $derived(
    view.actors
      .filter(({ side, fate, id }) => !fate && side !== me.side && side !== "others" && group("deed", id).length)
      .toSorted((a, b) => distance(a.id) - distance(b.id))
      .slice(0, NEAREST),
  );
  const actions = $derived(group("deed"));
  const labelled = (label?: string) => actions.filter(({ button }) => button.label === label);
  const talents = $derived([...new Set(actions.map(({ button }) => button.label))]);
  const chosen = $derived(labelled(focus.talent));
  // This lists the chosen talent on each target, the nearest foe first, and then its sacrifice.
  const uses = $derived.by(() => {
    const friendly = ({ button }: Offer) => Number(named(button.subject)?.side === me.side);
    const sacrifices = group("rare").filter(({ button }) => button.label === `Sacrifice ${focus.talent}`);
    return [...chosen, ...sacrifices].toSorted(
      (a, b) => friendly(a) - friendly(b) || distance(a.button.subject ?? "") - distance(b.button.subject ?? ""),
    );
  });
  const rest = (offers: Offer[]) => offers.filter(({ button }) => button !== suggested);
  const flee = $derived(group("other").filter(({ button }) => button.answer.type === "flee" && !button.barred));
  const rooted = $derived(view.ranges.find(({ actor, gait }) => actor === turn.subject && gait === "stride")?.barred);
  // With nobody to use them on, talents have no buttons, but their rules can still be read.
  const idle = $derived(
    me.talents
      .map((id) => ({ ...compendium.blocks[id], id }))
      .filter(
        ({ id, kind, origin }) =>
          kind === "action" && origin !== "Humanoid" && !turn.buttons.some(({ rule }) => rule === id),
      ),
  );
</script>

{#if chosen.length}
  <div class="row">
    <h3 class="grow"><Icon name={chosen[0].button.icon} /> {focus.talent}: on whom?</h3>
    <button class="button" onclick={() => focus.pick()}>Back</button>
  </div>
  {#if isAimable(turn, focus.talent)}<p class="faint">Or tap an empty square to aim it there.</p>{/if}
  <TalentList of={uses} target={({ button }) => named(button.subject)?.name} />
{:else}
  {#if likely}<MoveButton route={likely} primary {go} />{/if}
  {#if suggested}<TalentButton offer={{ question: turn, button: suggested }} target={aimedAt?.name} />{/if}
  <TalentList of={rest([...group("urgent"), ...group("door"), ...flee])} />
  <div class="row sideways" role="group" aria-label="Talents">
    {#each talents as label (label)}
      {const offers = $derived(labelled(label))}
      <button
        class={["button", { spent: offers.every(({ button }) => button.barred) }]}
        onclick={() => (focus.talent = label)}
      >
        <Icon name={offers[0].button.icon} />
        {label}
      </button>
    {/each}
    {#each idle as { id, name, icon } (id)}
      <button class="button spent" onclick={() => (focus.rule = { id })}><Icon name={icon} /> {name}</button>
    {/each}
  </div>
  <div class="row sideways" role="group" aria-label="Nearest foes">
    {#each foes as actor (actor.id)}
      <button
        class={["button", { bad: actor.side === "adversaries" }]}
        onclick={() => focus.pick(actor.square, actor.id)}
      >
        <Icon name={actor.icon} />
        {actor.name}
      </button>
    {/each}
  </div>
  <p class="faint">
    {rooted || "Tap a square to move, or a creature for the odds. Leaving a hatched square is Risky."}
  </p>
  <details>
    <summary>Other actions</summary>
    <div class="stack">
      {#each turn.forms.filter(({ type }) => type === "try") as form (form.type)}
        <FormButton question={turn} {form} />
      {/each}
      <TalentList of={rest(group("other"))} />
    </div>
  </details>
{/if}

<style>
  [role="group"] {
    gap: 4px;
    font-size: 0.9rem;
  }
  [role="group"] .button {
    min-height: 36px;
    padding: 2px 8px;
  }
  .spent {
    border-style: dashed;
    background: none;
    color: var(--faint);
  }
</style>
