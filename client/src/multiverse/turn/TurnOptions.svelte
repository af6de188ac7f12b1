<script lang="ts">
  import { offers } from "../../table/connection.svelte";
  import FormButton from "../../table/prompts/FormButton.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { MultiverseView, Question } from "../../wire";
  import { compendium } from "../compendium";
  import { useFocus } from "../focus.svelte";
  import { talentsOf } from "./choices";
  import TalentList from "./TalentList.svelte";

  /** This lists all of a turn, for More: every talent, the nearest foes, and the other actions. */
  let { view, turn }: { view: MultiverseView; turn: Question } = $props();

  const NEAREST = 4;
  const focus = useFocus();
  const group = (name: string, subject?: string) => offers([turn], name, subject);
  const distance = (id: string) => view.distances[id] ?? 0;
  const me = $derived(view.actors.find(({ id }) => id === turn.subject)!);
  const foes = $derived(
    view.actors
      .filter(({ side, fate, id }) => !fate && side !== me.side && side !== "others" && group("deed", id).length)
      .toSorted((a, b) => distance(a.id) - distance(b.id))
      .slice(0, NEAREST),
  );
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

<h3>Talents</h3>
<div class="row" role="group" aria-label="All talents">
  {#each talentsOf(turn) as { label, icon, spent } (label)}
    <button class={["button", { spent }]} onclick={() => (focus.pick(), (focus.talent = label))}>
      <Icon name={icon} />
      {label}
    </button>
  {/each}
  {#each idle as { id, name, icon } (id)}
    <button class="button spent" data-stays onclick={() => (focus.rule = { id })}><Icon name={icon} /> {name}</button>
  {/each}
</div>
{#if foes.length}
  <h3>Nearest foes</h3>
  <div class="row" role="group" aria-label="Nearest foes">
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
{/if}
<h3>Other actions</h3>
{#each turn.forms.filter(({ type }) => type === "try") as form (form.type)}
  <FormButton question={turn} {form} />
{/each}
<TalentList of={[...group("urgent"), ...group("door"), ...group("other")]} />

<style>
  [role="group"] {
    gap: 4px;
    font-size: 0.95rem;
  }
  .spent {
    border-style: dashed;
    background: none;
    color: var(--faint);
  }
</style>
