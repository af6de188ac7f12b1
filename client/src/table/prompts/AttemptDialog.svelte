<script lang="ts">
  import { explain } from "../../api";
  import Dialog from "../../ui/Dialog.svelte";
  import type { AttemptReading } from "../../wire";
  import { useTable } from "../connection.svelte";
  import { unsent, type Filling } from "./unsent.svelte";

  /**
   * This shows how the server reads a sentence, before anything is rolled. The filling's values are the text and the
   * player's corrections.
   */
  let { filling = $bindable() }: { filling: Filling } = $props();

  const TYPING_PAUSE = 250;
  const table = useTable();
  const { values, form, question: first } = $derived(filling);
  const question = $derived(
    table
      .questions(first.kind)
      .find(({ role, forms }) => role === first.role && forms.some(({ type }) => type === form.type)),
  );
  const asked = $derived(JSON.stringify([values, question?.id]));
  let last = $state.raw<{ asked: string; reading: AttemptReading }>();
  const reading = $derived(last?.reading);
  const ready = $derived(!!question && last?.asked === asked && !!reading?.answer);
  let failure = $state("");
  let sending = $state(false);

  async function read(now: string) {
    try {
      const reading = await table.fetch<AttemptReading>("/attempts/reading", JSON.parse(now)[0]);
      if (now === asked) [last, failure] = [{ asked: now, reading }, ""];
    } catch (error) {
      if (now === asked) failure = explain(error);
    }
  }

  $effect(() => {
    const timer = setTimeout(read, TYPING_PAUSE, asked);
    return () => clearTimeout(timer);
  });

  /** A new sentence is read afresh. Only who acts is kept. */
  function retype(text: string) {
    filling.values = values.actor ? { text, actor: values.actor } : { text };
  }

  async function submit(event: Event) {
    event.preventDefault();
    if (!ready || !question || sending) return;
    const sent = filling;
    unsent.proposed = { ...sent, question };
    sending = true;
    failure = await table.attempt({ command: "answer", prompt: question.id!, answer: reading!.answer! });
    sending = false;
    if (failure) unsent.proposed = undefined;
    else if (unsent.filling === sent) unsent.filling = undefined;
  }
</script>

<Dialog title={form.title} icon={form.icon} close={() => (unsent.filling = undefined)}>
  <form class="stack" onsubmit={submit}>
    <div class="field">
      <label for="attempt-text">{form.fields[0].label}</label>
      <input
        id="attempt-text"
        maxlength="400"
        autocomplete="off"
        value={values.text}
        oninput={({ currentTarget }) => retype(currentTarget.value)}
      />
    </div>
    <div class="parts" role="group" aria-label="How it was read">
      {#each reading?.fields ?? [] as { name, label, value, choices = [] } (name)}
        <div class="field">
          <label for="attempt-{name}">{label}</label>
          <select id="attempt-{name}" {value} onchange={({ currentTarget }) => (values[name] = currentTarget.value)}>
            {#if !choices.some((choice) => choice.value === value)}<option value="" disabled>Pick…</option>{/if}
            {#each choices as choice (choice.value)}<option value={choice.value}>{choice.label}</option>{/each}
          </select>
        </div>
      {/each}
    </div>
    <div class={["stack verdict", { stale: last?.asked !== asked }]} role="status">
      {#if !question && !sending}
        <p>The table is on another step. Your words will keep here until it is free for this one.</p>
      {:else if reading?.answer}
        <p>
          {#if reading.percent != null}<b class="odds">{reading.percent}%</b>{/if}
          {reading.difficulty}
        </p>
        <p><b class="good">{reading.failure ? "Success" : "Result"}:</b> {reading.success}.</p>
        {#if reading.failure}<p><b class="bad">Failure:</b> {reading.failure}.</p>{/if}
      {:else if reading}
        {#if reading.question}<p><b>{reading.question}</b></p>{/if}
        {#if reading.here?.length}<p class="faint">Here: {reading.here.join(", ")}.</p>{/if}
        {#each reading.assets ?? [] as asset, at (at)}<p class="faint">{asset}.</p>{/each}
      {/if}
    </div>
    {#if failure}<p class="bad" role="alert">{failure}</p>{/if}
    <button class="button primary" aria-disabled={!ready}>
      <b>{reading?.answer && reading.percent == null ? "Do it" : "Roll"}</b>
    </button>
  </form>
</Dialog>

<style>
  .parts {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px;
  }
  .verdict {
    gap: 4px;
    min-height: 6em;
    padding: 6px 10px;
    border-left: 3px solid var(--gold);
    border-radius: 6px;
    background: color-mix(in srgb, var(--gold) 10%, var(--paper));
  }
  .stale {
    border-color: var(--rule);
  }
  .odds {
    font-size: 1.3rem;
  }
  .primary {
    justify-content: center;
  }
</style>
