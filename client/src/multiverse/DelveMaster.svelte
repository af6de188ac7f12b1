<script lang="ts">
  import TablePacks from "../homebrew/library/TablePacks.svelte";
  import Simulate from "../simulator/Simulate.svelte";
  import { offers, useTable } from "../table/connection.svelte";
  import AnswerButtons from "../table/prompts/AnswerButtons.svelte";
  import Duties from "../table/seats/Duties.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { MultiverseView, Screen } from "../wire";
  import StoryTools from "./campaign/StoryTools.svelte";
  import { compendium } from "./compendium";
  import { ERASER, useFocus } from "./focus.svelte";

  let { screen, view }: { screen: Screen; view: MultiverseView } = $props();

  const [table, focus] = [useTable(), useFocus()];
  const rulings = $derived(table.questions("rulings"));
  const erasers = $derived(
    rulings
      .flatMap(({ forms }) => forms.filter(({ type }) => type === ERASER))
      .map(({ title, icon }) => ({ value: ERASER, label: title, icon })),
  );
</script>

<section class="panel stack" aria-label="Delve Master's screen">
  <h3><Icon name="gavel" /> Behind the screen</h3>
  {#if view.journey && !view.journey.ending}<StoryTools {view} journey={view.journey} />{/if}
  {#if offers(rulings, "in_force").length}
    <details open>
      <summary>Rulings in force</summary>
      <div class="row"><AnswerButtons of={offers(rulings, "in_force")} brief /></div>
    </details>
  {/if}
  {#if offers(rulings, "tool").length}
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
    <details>
      <summary>Overrule a roll</summary>
      <p class="faint">
        The roll that is waiting on a reaction, or else the next one. For one that has played out, undo first.
      </p>
      <div class="row"><AnswerButtons of={offers(rulings, "decree")} brief /></div>
    </details>
    {#if offers(rulings, "end").length}
      <details>
        <summary>End the encounter</summary>
        <div class="row"><AnswerButtons of={offers(rulings, "end")} brief /></div>
      </details>
    {/if}
    <Simulate />
  {/if}
  {#if table.questions("map").length}
    <details>
      <summary>Fog</summary>
      <p class="faint">Hide and Reveal are under the pencil on the map.</p>
      <div class="row">
        <AnswerButtons of={["lift", "cover"].flatMap((group) => offers(table.questions("map"), group))} brief />
      </div>
    </details>
  {/if}
  {#if view.phase === "gathering"}<TablePacks />{/if}
  <Duties {screen} referee="Delve Master" />
</section>

<style>
  section {
    gap: 0;
    font-size: 0.9rem;
  }
  section :global(.button) {
    min-height: 34px;
    padding: 2px 8px;
  }
</style>
