<script lang="ts">
  import { offers, useTable } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import FormButton from "../../table/prompts/FormButton.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { Question, AdventurersView } from "../../wire";
  import Obstacle from "../dungeon/Obstacle.svelte";
  import HeavyBlow from "../fight/HeavyBlow.svelte";
  import Targets from "../fight/Targets.svelte";
  import SketchButton from "../sketch/SketchButton.svelte";
  import Term from "../Term.svelte";

  let { question, view, inspect }: { question: Question; view: AdventurersView; inspect: (id: string) => void } =
    $props();

  const RULES: Record<string, string> = {
    explore: "push",
    next_area: "push",
    grey: "safety",
    plan: "steps",
    rally: "resilience",
    camp: "supplies",
  };

  const table = useTable();
  const group = (name: string, subject?: string) => offers([question], name, subject);
  const obstacle = $derived(group("attempt").length ? view.scene?.puzzle : null);
  const monsters = $derived(view.scene?.monsters ?? []);
  const ordering = $derived(question.kind === "orders");
  // The last blow is worth leaving only to another person.
  const friends = $derived(
    table.screen?.chairs.some((seat) => seat.kind === "player" && seat.person && seat.person !== table.screen?.me),
  );
  const extras = $derived([
    ...group("extra"),
    ...(question.kind === "plan" ? offers(table.questions("flee"), "extra") : []),
    ...(friends ? group("courtesy") : []),
  ]);
  // A stunt is a detail, so its form is on the adventurer's sheet.
  const trying = $derived(
    question.kind === "plan" ? table.questions("sheet").find(({ role }) => role === question.role) : question,
  );
  const attempt = $derived(trying?.forms.find(({ type }) => type === "try"));
  const further = $derived([...group("elsewhere"), ...group("travel")]);
  // The likely step is never folded away. Nor are the ways elsewhere, when there is no way on from here.
  const main = $derived([
    ...group("main"),
    ...[...further, ...group("force"), ...group("magic"), ...group("place")].filter(
      ({ button }) => button.suggested || (button.group === "elsewhere" && !group("main").length),
    ),
  ]);
  const folds = $derived(
    [
      { title: "Force what lies ahead", of: group("force") },
      { title: "Go elsewhere", of: further },
      { title: "Add a detail with Magic", of: group("magic") },
    ].map(({ title, of }) => ({
      title,
      of: of.filter((offer) => !main.some(({ button }) => button === offer.button)),
    })),
  );
</script>

<section class="stack" aria-label={question.title}>
  {#if obstacle}<Obstacle {obstacle} {question} />{/if}
  {#if question.kind in RULES}
    <h3><Term rule={RULES[question.kind]}>{question.title}</Term></h3>
  {:else if question.kind !== "obstacle"}
    <h3>{question.title}</h3>
  {/if}
  {#if question.kind === "plan"}<HeavyBlow {question} {monsters} {inspect} />{/if}
  {#if !ordering}<Targets {question} {monsters} {inspect} />{/if}
  {#if main.length}<div class="cards"><AnswerButtons of={main} /></div>{/if}
  {#if extras.length || attempt}
    <div class="row">
      <AnswerButtons of={extras} brief />
      {#if trying && attempt}<FormButton question={trying} form={attempt} />{/if}
    </div>
  {/if}
  {#if question.kind === "next_area"}<div class="row"><SketchButton {view} label="Key this room" /></div>{/if}
  <div class="folds">
    {#if ordering}
      <details>
        <summary>Give orders: whom each goes for</summary>
        <div class="stack">
          {#each monsters as monster (monster.id)}
            <div class="row">
              <button class="subject bad" onclick={() => inspect(monster.id)}>
                <Icon name={monster.icon} size="1.5em" /> <b>{monster.name}</b>
              </button>
              <AnswerButtons of={group("attack", monster.id)} brief />
            </div>
          {/each}
        </div>
      </details>
    {/if}
    {#each folds.filter(({ of }) => of.length) as { title, of } (title)}
      <details open={question.kind === "next_area"}>
        <summary>{title}</summary>
        <div class="cards"><AnswerButtons {of} /></div>
      </details>
    {/each}
  </div>
</section>

<style>
  .subject {
    display: flex;
    align-items: center;
    gap: 6px;
    width: 11em;
    line-height: 1.05;
  }
  section {
    gap: 6px;
  }
  .folds:not(:has(details)) {
    display: none;
  }
  .folds {
    display: flex;
    flex-wrap: wrap;
    gap: 0 18px;
  }
  details[open] {
    width: 100%;
  }
  @media (max-width: 700px) {
    .subject {
      width: 100%;
    }
  }
</style>
