<script lang="ts">
  import TableGauge, { setupOf } from "../../simulator/TableGauge.svelte";
  import ChoiceSearch from "../../ui/ChoiceSearch.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { CardList, Choice, Field, Question } from "../../wire";
  import { useTable } from "../connection.svelte";
  import { isReferee } from "../seats/seats";
  import { unsent, type Filling } from "./unsent.svelte";

  /**
   * This shows the open form. It stays while its question is replaced or away, and answers that question as it then
   * stands.
   */
  let { filling = $bindable() }: { filling: Filling } = $props();

  const table = useTable();
  const { preset, values, question: first } = $derived(filling);
  const formIn = (question?: Question) => question?.forms.find(({ type }) => type === filling.form.type);
  const question = $derived(
    table
      .questions(first.kind)
      .find((question) => question.role === first.role && question.subject === first.subject && formIn(question)),
  );
  const form = $derived(formIn(question) ?? filling.form);
  const fight = $derived(isReferee(table.screen!) ? setupOf(form.type, { ...values, ...preset }) : undefined);
  let failure = $state("");
  let sending = $state(false);

  // Where a creature is put on a square, the bestiary also has the creatures of the book.
  const CARD = "card/";
  const placesCards = $derived("square" in preset);
  let cards = $state.raw<Choice[]>([]);
  const choicesOf = ({ choices = [] }: Field) => (choices[0]?.facets ? [...cards, ...choices] : choices);

  async function cardsInTheBook() {
    const listed = await table.fetch<CardList>("/cards?kind=creature&limit=500").catch(() => undefined);
    cards = (listed?.cards ?? []).map(({ id, name }) => ({
      value: CARD + id,
      label: name,
      facets: ["From: The book"],
    }));
    return cards;
  }

  function request() {
    const card = String(values.creature ?? "");
    if (!card.startsWith(CARD))
      return { command: "answer", prompt: question!.id!, answer: { type: form.type, ...values, ...preset } } as const;
    const at = { square: (preset as { square: number }).square, side: String(values.side), hidden: !!values.hidden };
    return { command: "stage_card", card: card.slice(CARD.length), at } as const;
  }

  async function submit(event: Event) {
    event.preventDefault();
    if (!question || sending) return;
    const sent = filling;
    unsent.proposed = { ...sent, question };
    sending = true;
    failure = await table.attempt(request());
    sending = false;
    if (failure) unsent.proposed = undefined;
    else if (unsent.filling === sent) unsent.filling = undefined;
  }
</script>

<Dialog title={form.title} icon={form.icon} close={() => (unsent.filling = undefined)}>
  <form onsubmit={submit}>
    {#if form.note}<p class="faint">{form.note}</p>{/if}
    {#each form.fields.filter(({ name }) => !(name in preset)) as field (field.name)}
      {#if field.kind === "flag"}
        <label class="row">
          <input type="checkbox" bind:checked={values[field.name] as boolean} />
          {field.label}
        </label>
      {:else}
        <div class={["field", { narrow: field.kind === "number" && field.label.length < 12 }]}>
          <label for="field-{field.name}">{field.label}</label>
          {#if field.kind === "choice"}
            <select id="field-{field.name}" bind:value={values[field.name]}>
              {#each choicesOf(field) as choice (choice.value)}<option value={choice.value}>
                  {choice.label}
                </option>{/each}
            </select>
            {#if field.choices?.[0]?.facets}
              <div>
                <ChoiceSearch
                  choices={field.choices}
                  more={placesCards ? cardsInTheBook : undefined}
                  pick={(value) => (values[field.name] = value)}
                />
              </div>
            {/if}
            {const chosen = $derived(field.choices?.find((choice) => choice.value === values[field.name]))}
            {#if chosen?.icon || chosen?.note}<p class="faint">
                <Icon name={chosen.icon} size="1.5em" />
                {chosen.note}
              </p>{/if}
          {:else if field.kind === "number"}
            <input
              id="field-{field.name}"
              type="number"
              required={field.value !== ""}
              placeholder={field.value === "" ? "The usual" : undefined}
              min={field.least ?? 0}
              max={field.most}
              bind:value={values[field.name]}
            />
          {:else}
            <input
              id="field-{field.name}"
              maxlength={field.kind === "text" ? 40 : 400}
              bind:value={values[field.name]}
            />
          {/if}
        </div>
      {/if}
    {/each}
    {#if fight}<div class="gauge"><TableGauge setup={fight} /></div>{/if}
    {#if failure}<p class="bad" role="alert">{failure}</p>{/if}
    {#if !question && !sending}
      <p role="status">The table is on another step. Your words will keep here until it is free for this one.</p>
    {/if}
    <button class="button primary" aria-disabled={!question}><b>Done</b></button>
  </form>
</Dialog>

<style>
  form {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 10px;
  }
  form > :not(.narrow) {
    grid-column: 1 / -1;
  }
  .gauge {
    position: sticky;
    bottom: 0;
  }
  form:has(.gauge) :global(:is(input, select, button)) {
    scroll-margin-bottom: 100px;
  }
  .primary {
    justify-content: center;
  }
</style>
