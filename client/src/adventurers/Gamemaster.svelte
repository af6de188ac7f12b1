<script lang="ts">
  import Simulate from "../simulator/Simulate.svelte";
  import TableGauge from "../simulator/TableGauge.svelte";
  import { offers, useTable } from "../table/connection.svelte";
  import AnswerButtons from "../table/prompts/AnswerButtons.svelte";
  import FormButton from "../table/prompts/FormButton.svelte";
  import Duties from "../table/seats/Duties.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { Screen, AdventurersView } from "../wire";
  import SketchButton from "./sketch/SketchButton.svelte";

  let { screen, view }: { screen: Screen; view: AdventurersView } = $props();

  /** Each task lists its answers by type, in order. The last also takes any tool that is not listed. */
  const TASKS = [
    { title: "Tell the story", icon: "quill-ink", types: ["describe", "add_detail", "call_test", "plant_clue"] },
    {
      title: "Bring danger",
      icon: "claw-slashes",
      types: [
        "add_monster",
        "invent_monster",
        "add_trap",
        "invent_trap",
        "stage_fight",
        "stage_prepared",
        "lights_out",
      ],
    },
    {
      title: "Reward the party",
      icon: "open-treasure-chest",
      types: ["give_treasure", "invent_treasure", "reward", "reward_detail"],
    },
    { title: "Have the last word", icon: "gavel", types: ["truce", "overrule", "conclude"] },
  ];

  const table = useTable();
  const asked = $derived(table.questions("rulings", "hazards", "detail"));
  const taskOf = (type: string) => TASKS.find(({ types }) => types.includes(type)) ?? TASKS.at(-1);
  const forms = $derived(asked.flatMap((question) => question.forms.map((form) => ({ question, form }))));
</script>

<section class="panel stack" aria-label="Gamemaster's screen">
  {#if view.fight}
    {const fighters = $derived([...(view.scene?.monsters ?? []), ...view.party].filter(({ health }) => health))}
    <TableGauge moment={[view.fight.turn, ...fighters.map(({ id }) => id)]} />
  {/if}
  {#if view.sketch?.notes_here}<p class="story notes"><b>Your notes:</b> {view.sketch.notes_here}</p>{/if}
  {#if view.secrets.length}
    <details>
      <summary>Secrets</summary>
      <div class="stack">
        {#each view.secrets as secret, index (index)}<p>{secret}</p>{/each}
      </div>
    </details>
  {/if}
  {#each TASKS as task (task.title)}
    <div class="task" role="group" aria-label={task.title}>
      <h3><Icon name={task.icon} /> {task.title}</h3>
      {#each forms.filter(({ form }) => taskOf(form.type) === task) as tool (tool.form.type)}
        <FormButton {...tool} />
      {/each}
      <AnswerButtons of={offers(asked, "tool").filter(({ button }) => taskOf(button.answer.type) === task)} brief />
    </div>
  {/each}
  {#if view.fight}<p class="faint">Tap a monster to give it an order, reveal it or make it run off.</p>{/if}
  <div class="task prepare" role="group" aria-label="Prepare what lies ahead">
    <h3><Icon name="treasure-map" /> Prepare what lies ahead</h3>
    <SketchButton {view} />
    <AnswerButtons of={offers(table.questions("dungeon_sketch"), "tool")} brief />
    <Simulate />
  </div>
  <Duties {screen} referee="gamemaster" />
</section>

<style>
  section {
    gap: 10px;
    font-size: 0.9rem;
  }
  .notes {
    white-space: pre-line;
  }
  .task {
    display: grid;
    grid-auto-flow: dense;
    grid-template-columns: 1fr 1fr;
    gap: 3px;
  }
  .task:not(:has(:global(.button))) {
    display: none;
  }
  h3 {
    color: var(--accent);
    font-size: 1rem;
  }
  .task > :global(.button) {
    gap: 4px;
    min-height: 36px;
    padding: 2px 5px;
    font-size: 0.85rem;
    line-height: 1;
  }
  h3,
  .prepare > :global(*),
  .task > :global(.button:has(.cost)) {
    grid-column: span 2;
  }
</style>
