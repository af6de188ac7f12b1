<script lang="ts">
  import { offers, useTable } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import FormButton from "../../table/prompts/FormButton.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { MultiverseView, AdventureView } from "../../wire";

  /** This holds the Delve Master's notes on an adventure, and the means to leave them. */
  let { view, journey }: { view: MultiverseView; journey: AdventureView } = $props();

  const table = useTable();
  const asked = $derived(table.questions("mastering"));
  const rulings = $derived(view.phase === "scene" ? table.questions("rulings")[0] : undefined);
  // The dead come last. Overruling their Hits revives them.
  const party = $derived(
    view.actors.filter(({ sheet }) => sheet).toSorted((a, b) => Number(!!a.fate) - Number(!!b.fate)),
  );
  let who = $state<string>();
  let reading = $state(false);
</script>

<div class="row">
  <button class="button primary" onclick={() => (reading = true)}><Icon name="secret-book" /> <b>Notes</b></button>
  {#each asked as question (question.id)}
    {#each question.forms as form (form.type)}<FormButton {question} {form} />{/each}
  {/each}
  <AnswerButtons of={offers(asked, "script")} brief />
</div>
{#if asked.length}
  {#each [["cut", "Cut to a scene"], ["reveal", "Reveal a clue"]] as [group, title] (group)}
    {#if offers(asked, group).length}
      <details>
        <summary>{title}</summary>
        <div class="stack"><AnswerButtons of={offers(asked, group)} /></div>
      </details>
    {/if}
  {/each}
  {#if offers(asked, "wind").length}
    <details>
      <summary>Move a clock</summary>
      {#each journey.clocks as { name } (name)}
        <div class="row" role="group" aria-label={name}>{name} <AnswerButtons of={offers(asked, "wind", name)} /></div>
      {/each}
    </details>
  {/if}
{/if}
{#if rulings?.forms.length}
  <details>
    <summary>Call a roll, give or overrule</summary>
    <div class="row">
      <select aria-label="For whom" bind:value={who}>
        {#each party as { id, name, fate } (id)}<option value={id}>{name}{fate ? ` (${fate})` : ""}</option>{/each}
      </select>
      {#each rulings.forms as form (form.type)}<FormButton question={rulings} {form} preset={{ actor: who }} />{/each}
    </div>
  </details>
{/if}

{#if reading}
  <Dialog title="Notes" icon="secret-book" wide close={() => (reading = false)}>
    {#each journey.notes as { title, icon, lines }, index (index)}
      <h3><Icon name={icon} /> {title}</h3>
      <ul>
        {#each lines as line, index (index)}<li>{line}</li>{/each}
      </ul>
    {:else}
      <p>
        This story has no notes. Narrate, stage a scene or start a fight, and the table keeps the time and the rules.
      </p>
    {/each}
  </Dialog>
{/if}

<style>
  .row {
    gap: 4px;
    margin-top: 4px;
  }
  h3 {
    color: var(--accent);
  }
  ul {
    display: grid;
    gap: 4px;
    padding-left: 18px;
    list-style: disc;
  }
</style>
