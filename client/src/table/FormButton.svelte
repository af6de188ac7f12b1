<script lang="ts">
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { Field, Form, Question } from "../wire";
  import { useTable } from "./connection.svelte";

  /** `preset` holds the fields that were picked on the map, and `usual` those to start from. */
  type Props = { question: Question; form: Form; preset?: object; usual?: Record<string, string>; primary?: boolean };
  let { question, form, preset = {}, usual = {}, primary = false }: Props = $props();

  const table = useTable();
  let values = $state<Record<string, string | number | boolean>>();
  let failure = $state("");

  function open() {
    const start = ({ name, value, choices }: Field) =>
      choices?.find((one) => one.value === usual[name])?.value ?? value;
    values = Object.fromEntries(form.fields.map((field) => [field.name, start(field)]));
    failure = "";
  }

  async function submit(event: Event) {
    event.preventDefault();
    failure = await table.attempt({
      command: "answer",
      prompt: question.id!,
      answer: { type: form.type, ...values, ...preset },
    });
    if (!failure) values = undefined;
  }
</script>

<button class={["button", { primary }]} onclick={open}><Icon name={form.icon} /> <b>{form.title}…</b></button>

{#if values}
  <Dialog title={form.title} icon={form.icon} close={() => (values = undefined)}>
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
                {#each field.choices ?? [] as choice (choice.value)}<option value={choice.value}>
                    {choice.label}
                  </option>{/each}
              </select>
              {const chosen = $derived(field.choices?.find((choice) => choice.value === values?.[field.name]))}
              {#if chosen?.icon || chosen?.note}<p class="faint">
                  <Icon name={chosen.icon} size="1.5em" />
                  {chosen.note}
                </p>{/if}
            {:else if field.kind === "number"}
              <input
                id="field-{field.name}"
                type="number"
                required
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
      {#if failure}<p class="bad" role="alert">{failure}</p>{/if}
      <button class="button primary"><b>Done</b></button>
    </form>
  </Dialog>
{/if}

<style>
  form {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 10px;
  }
  form > :not(.narrow) {
    grid-column: 1 / -1;
  }
  .primary {
    justify-content: center;
  }
</style>
