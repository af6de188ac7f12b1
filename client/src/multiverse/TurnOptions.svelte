<script lang="ts">
  import { offers } from "../table/connection.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { Battle, Question } from "../wire";
  import Deed from "./Deed.svelte";
  import Deeds from "./Deeds.svelte";
  import { useFocus } from "./focus.svelte";
  import MoveButton from "./MoveButton.svelte";
  import type { Route } from "./squares";

  /** A turn before anything has been tapped: the likely step, the targets, and the rest. */
  let { view, turn, likely, go }: { view: Battle; turn: Question; likely?: Route; go: (route: Route) => void } =
    $props();

  const focus = useFocus();
  const group = (name: string, subject?: string) => offers([turn], name, subject);
  const suggested = $derived(turn.buttons.find((button) => button.suggested && button.group !== "pass"));
  const aimedAt = $derived(view.actors.find(({ id }) => id === suggested?.subject && id !== turn.subject));
  const targets = $derived(
    view.actors.filter(({ id }) => id !== turn.subject && group("deed", id).some(({ button }) => !button.barred)),
  );
  const rest = (offers: ReturnType<typeof group>) => offers.filter(({ button }) => button !== suggested);
  const flee = $derived(group("other").filter(({ button }) => button.answer.type === "flee" && !button.barred));
  const rooted = $derived(view.ranges.find(({ actor, gait }) => actor === turn.subject && gait === "stride")?.barred);
</script>

{#if likely}<MoveButton route={likely} primary {go} />{/if}
{#if suggested}<Deed offer={{ question: turn, button: suggested }} target={aimedAt?.name} />{/if}
<Deeds of={rest([...group("urgent"), ...group("door"), ...flee])} />
<p class="faint">{rooted || "Tap a square to move, or a creature for the odds. Leaving a hatched square is Risky."}</p>
<div class="row">
  {#each targets as actor (actor.id)}
    <button
      class={["button", { bad: actor.side === "adversaries" }]}
      onclick={() => focus.pick(actor.square, actor.id)}
    >
      <Icon name={actor.icon} />
      {actor.name}
    </button>
  {/each}
</div>
<details>
  <summary>Other actions</summary>
  <div class="stack"><Deeds of={rest([...group("deed", turn.subject), ...group("other")])} /></div>
</details>
