<script lang="ts" module>
  import type { Sketch } from "./sketch";

  /** Changes that have not been kept wait here, with the sketch that they began from, while the dialog is closed. */
  let unsent = $state.raw<{ quest: string; before: Sketch; after: Sketch; boss: string }>();
</script>

<script lang="ts">
  import { useTable } from "../../table/connection.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import type { AdventurersView, Question, DungeonSketchView } from "../../wire";
  import { changesBetween, same, type Cell } from "./sketch";
  import SketchPad from "./SketchPad.svelte";

  /** This is the gamemaster's sketch in the middle of play. */
  type Props = { view: AdventurersView; kept: DungeonSketchView; question: Question; close: () => void };
  let { view, kept, question, close }: Props = $props();

  const table = useTable();
  const [form] = $derived(question.forms);
  const listOf = (name: string) => form.fields.find((field) => field.name === name)?.choices ?? [];
  const lists = $derived({ monsters: listOf("monsters"), trap: listOf("trap"), treasures: listOf("treasures") });
  const quest = $derived(view.chart[0].id);
  const draft = $derived(unsent?.quest === quest ? unsent : { quest, before: kept, after: kept, boss: "" });
  const here = $derived(view.chart.find(({ id }) => id === view.scene?.area)!);
  const atTheDoor = $derived(table.questions("next_area")[0]?.subject);
  const ahead = $derived(kept.ways.find(({ id }) => id === atTheDoor)?.between[1]);
  let [failure, sending] = $state(["", false]);

  // A gamemaster who is asked what lies behind a door starts at that room.
  const sketch = $derived(
    ahead && !draft.after.rooms.some(({ cell }) => same(cell, ahead))
      ? { doors: draft.after.doors, rooms: [...draft.after.rooms, { cell: ahead }] }
      : draft.after,
  );
  const first = $derived(ahead ?? ([here.depth, here.x, here.y] as Cell));

  async function keep() {
    if (sending) return;
    sending = true;
    const answer = { type: form.type, ...changesBetween(draft.before, draft.after), boss: draft.boss };
    failure = await table.attempt({ command: "answer", prompt: question.id!, answer });
    sending = false;
    if (!failure) discard();
  }

  function discard() {
    unsent = undefined;
    close();
  }
</script>

<Dialog title={form.title} icon={form.icon} wide {close}>
  <p class="faint">Players see none of this until they get there. The generator fills whatever you leave blank.</p>
  <SketchPad
    {sketch}
    {lists}
    {first}
    chart={view.chart}
    ways={kept.ways}
    change={(after) => (unsent = { ...draft, after })}
  />
  {#if !kept.boss_is_known}
    <label class="field">
      The boss
      <select
        value={draft.boss || kept.boss}
        onchange={({ currentTarget }) => (unsent = { ...draft, boss: currentTarget.value })}
      >
        {#each listOf("boss") as { value, label } (value)}<option {value}>{label}</option>{/each}
      </select>
    </label>
  {/if}
  <footer class="row">
    {#if failure}<p class="bad" role="alert">{failure}</p>{/if}
    <button class="button primary" disabled={draft !== unsent} onclick={keep}><b>Keep the sketch</b></button>
    {#if draft === unsent}<button class="button" onclick={discard}>Discard the changes</button>{/if}
  </footer>
</Dialog>

<style>
  footer {
    position: sticky;
    bottom: 0;
    margin-bottom: -16px;
    padding: 8px 0;
    border-top: 1px solid var(--rule);
    background: var(--paper);
  }
  footer p {
    flex-basis: 100%;
  }
</style>
