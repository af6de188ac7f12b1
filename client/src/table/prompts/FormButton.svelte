<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import type { Field, Form, Question } from "../../wire";
  import { unsent } from "./unsent.svelte";

  /** `preset` holds the fields that were picked on the map, and `usual` those to start from. */
  type Props = { question: Question; form: Form; preset?: object; usual?: Record<string, string>; primary?: boolean };
  let { question, form, preset = {}, usual = {}, primary = false }: Props = $props();

  function open() {
    const start = ({ name, value, choices }: Field) =>
      choices?.find((choice) => choice.value === usual[name])?.value ?? value;
    const values = Object.fromEntries(form.fields.map((field) => [field.name, start(field)]));
    const { proposed } = unsent;
    const again = proposed && proposed.question.id === question.id && proposed.form.type === form.type;
    unsent.filling = { question, form, preset, values: again ? { ...proposed.values } : values };
  }
</script>

<!-- The composer narrates, and a sentence makes an attempt. Their older forms are still offered, for programs that use the API. -->
{#if form.type !== "narrate" && form.type !== "attempt"}<button class={["button", { primary }]} onclick={open}>
    <Icon name={form.icon} /> <b>{form.title}…</b>
  </button>{/if}

<style>
  .primary {
    justify-content: center;
  }
</style>
