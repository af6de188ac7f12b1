<script lang="ts">
  import TablePacks from "../homebrew/library/TablePacks.svelte";
  import Simulate from "../simulator/Simulate.svelte";
  import TableGauge from "../simulator/TableGauge.svelte";
  import { offers, useTable } from "../table/connection.svelte";
  import AnswerButtons from "../table/prompts/AnswerButtons.svelte";
  import FormButton from "../table/prompts/FormButton.svelte";
  import Duties from "../table/seats/Duties.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { MultiverseView, Screen } from "../wire";
  import Notes from "./campaign/Notes.svelte";
  import ToolGroup from "./campaign/ToolGroup.svelte";
  import { compendium } from "./compendium";
  import { ERASER, useFocus } from "./focus.svelte";

  /** These are the Delve Master's tools, by task. In an encounter, those for the fight and its map come first. */
  let { screen, view }: { screen: Screen; view: MultiverseView } = $props();

  const [table, focus] = [useTable(), useFocus()];
  const journey = $derived(view.journey?.ending ? undefined : view.journey);
  const mastering = $derived(journey ? table.questions("mastering") : []);
  const rulings = $derived(table.questions("rulings"));
  const onMap = $derived(offers(rulings, "tool").length > 0);
  const erasers = $derived(
    rulings
      .flatMap(({ forms }) => forms.filter(({ type }) => type === ERASER))
      .map(({ title, icon }) => ({ value: ERASER, label: title, icon })),
  );
  // The dead come last. Overruling their Hits revives them.
  const party = $derived(
    view.actors.filter(({ sheet }) => sheet).toSorted((a, b) => Number(!!a.fate) - Number(!!b.fate)),
  );
  let who = $state<string>();

  /** A form that is not listed here is one of the story's. */
  const TASKS: Record<string, string> = { improvise: "fight", elapse: "time", award: "rule" };
  const groups = $derived(
    view.map && view.phase !== "exploring" ? [fight, map, rule, story, time] : [story, time, fight, map, rule],
  );
</script>

{#snippet forms(task: string)}
  {#each mastering as question (question.id)}
    {#each question.forms.filter(({ type }) => (TASKS[type] ?? "story") === task) as form (form.type)}
      <FormButton {question} {form} />
    {/each}
  {/each}
{/snippet}

{#snippet listed(group: string, title: string)}
  {#if offers(mastering, group).length}
    <details>
      <summary>{title}</summary>
      <div class="stack"><AnswerButtons of={offers(mastering, group)} /></div>
    </details>
  {/if}
{/snippet}

{#snippet story()}
  <ToolGroup task="Tell the story" icon="quill-ink">
    {#if journey}<Notes {journey} />{/if}
    {@render forms("story")}
    <AnswerButtons of={offers(mastering, "script")} brief />
    {@render listed("cut", "Cut to a scene")}
    {@render listed("reveal", "Reveal a clue")}
  </ToolGroup>
{/snippet}

{#snippet time()}
  <ToolGroup task="Keep time" icon="hourglass">
    {@render forms("time")}
    {#if journey && offers(mastering, "wind").length}
      <details>
        <summary>Move a clock</summary>
        {#each journey.clocks as { name } (name)}
          <div class="row" role="group" aria-label={name}>
            {name}
            <AnswerButtons of={offers(mastering, "wind", name)} />
          </div>
        {/each}
      </details>
    {/if}
  </ToolGroup>
{/snippet}

{#snippet fight()}
  <ToolGroup task="Run a fight" icon="crossed-swords">
    {@render forms("fight")}
    {#if onMap}<Simulate />{/if}
    {#if offers(rulings, "end").length}
      <details>
        <summary>End the encounter</summary>
        <div class="row"><AnswerButtons of={offers(rulings, "end")} brief /></div>
      </details>
    {/if}
  </ToolGroup>
{/snippet}

{#snippet map()}
  <ToolGroup task="Change the map" icon="treasure-map">
    {#if onMap}
      <p class="faint">Tap a square to add something there, or a creature to change it.</p>
      <details>
        <summary>Paint terrain</summary>
        <div class="row">
          {#each [...Object.values(compendium.terrains), ...erasers] as { value, label, icon } (value)}
            <button
              class="button"
              aria-pressed={focus.brush === value}
              onclick={() => (focus.brush = focus.brush === value ? undefined : value)}
            >
              <Icon name={icon} />
              {label}
            </button>
          {/each}
          <AnswerButtons of={offers(rulings, "tool")} brief />
        </div>
      </details>
    {/if}
    {#if table.questions("map").length && (view.map || view.journey?.region)}
      <details>
        <summary>Fog</summary>
        <p class="faint">Hide and Reveal are under the pencil on the map.</p>
        <div class="row">
          <AnswerButtons of={["lift", "cover"].flatMap((group) => offers(table.questions("map"), group))} brief />
        </div>
      </details>
    {/if}
  </ToolGroup>
{/snippet}

{#snippet rule()}
  <ToolGroup task="Rule and reward" icon="gavel">
    {@render forms("rule")}
    {#if journey && view.phase === "scene" && rulings[0]?.forms.length}
      <details>
        <summary>Call a roll, give or overrule</summary>
        <div class="row">
          <select aria-label="For whom" bind:value={who}>
            {#each party as { id, name, fate } (id)}<option value={id}>{name}{fate ? ` (${fate})` : ""}</option>{/each}
          </select>
          {#each rulings[0].forms as form (form.type)}
            <FormButton question={rulings[0]} {form} preset={{ actor: who }} />
          {/each}
        </div>
      </details>
    {/if}
    {#if onMap}
      <details>
        <summary>Overrule a roll</summary>
        <p class="faint">
          The roll that is waiting on a reaction, or else the next one. For one that has played out, undo first.
        </p>
        <div class="row"><AnswerButtons of={offers(rulings, "decree")} brief /></div>
      </details>
    {/if}
    {#if offers(rulings, "in_force").length}
      <details open>
        <summary>Rulings in force</summary>
        <div class="row"><AnswerButtons of={offers(rulings, "in_force")} brief /></div>
      </details>
    {/if}
  </ToolGroup>
{/snippet}

<section class="panel stack" aria-label="Delve Master's screen">
  {#if view.phase === "setup" || view.phase === "fighting"}
    <TableGauge moment={[view.round, ...view.actors.filter(({ fate }) => !fate).map(({ id, side }) => id + side)]} />
  {/if}
  {#each groups as group (group)}{@render group()}{/each}
  <ToolGroup task="Set up the table" icon="cog">
    {#if view.phase === "gathering"}<TablePacks />{/if}
    <Duties {screen} referee="Delve Master" />
  </ToolGroup>
</section>

<style>
  section {
    gap: 12px;
    font-size: 0.9rem;
  }
  section :global(.button) {
    min-height: 34px;
    padding: 2px 8px;
  }
  select {
    max-width: 100%;
  }
</style>
