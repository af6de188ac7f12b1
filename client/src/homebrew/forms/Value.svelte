<script lang="ts">
  import type { Shape } from "../../wire";
  import { fresh, pairsOf, shapeOf, type Data, type Path } from "../data";
  import { termsOf, useDraft } from "../draft.svelte";
  import { coin, spoken } from "../words";
  import Fields from "./Fields.svelte";
  import IconPicker from "./IconPicker.svelte";
  import ListField from "./ListField.svelte";
  import LookField from "./LookField.svelte";
  import Pick from "./Pick.svelte";

  /** This is the control for one value. While the entry leaves it out, it shows what is `usual`. */
  type Props = { shape: Shape; path: Path; label: string; usual?: Data; prose?: boolean };
  let { shape: either, path, label, usual, prose = false }: Props = $props();

  const draft = useDraft();
  const value = $derived(draft.get(path) ?? usual);
  const shape = $derived(shapeOf(draft.layouts, either, value));
  const invalid = $derived(draft.mistakesAt(path).length > 0);
  const set = (value: Data) => draft.set(path, value);
  // A list keeps its place while a number in it is being retyped.
  const emptied = $derived(typeof path.at(-1) === "number" ? "" : undefined);
  const written = $derived({
    "aria-label": label,
    "aria-invalid": invalid,
    value: value ?? "",
    oninput: ({ currentTarget }: { currentTarget: { value: string } }) => set(currentTarget.value),
  });
  // A table of several kinds, such as an objective, has its kind picked above its fields.
  const kinds = $derived(
    either.form === "either" ? either.of!.filter(({ part }) => part && draft.layouts[part].tag) : [],
  );

  /** Change the table's kind, and keep the fields that both kinds have. */
  function become(part: string) {
    const { blanks } = draft.layouts[part];
    const kept = pairsOf(value).filter(([name]) => blanks.some((blank) => blank.name === name));
    set({
      ...fresh(
        draft.layouts,
        kinds.find((kind) => kind.part === part)!,
      ),
      ...Object.fromEntries(kept),
    });
  }
</script>

{#if shape.part === "Look"}
  <LookField part={shape.part} {path} />
{:else if shape.form === "part"}
  {#if kinds.length > 1}
    <Pick
      label="Kind of {label.toLowerCase()}"
      value={shape.part!}
      options={kinds.map(({ part }) => ({ value: part!, label: spoken(draft.layouts[part!].noun), group: "" }))}
      pick={become}
    />
  {/if}
  <Fields part={shape.part!} {path} />
{:else if shape.form === "list" || shape.form === "table" || shape.form === "row"}
  <ListField {shape} {path} {label} />
{:else if shape.form === "icon"}
  <IconPicker value={String(value ?? "")} pick={set} />
{:else if shape.form === "flag"}
  <input type="checkbox" aria-label={label} checked={value === true} onchange={() => set(value !== true)} />
{:else if shape.form === "term"}
  <Pick {label} value={String(value ?? "")} options={termsOf(shape)} pick={set} />
{:else if shape.among && shape.among !== "new"}
  <Pick {label} value={String(value ?? "")} options={draft.options(shape.among)} pick={set} />
{:else if shape.form === "id"}
  <input
    aria-label={label}
    value={spoken(value ?? "")}
    onchange={({ currentTarget }) => set(currentTarget.value && coin(currentTarget.value))}
  />
{:else if shape.form === "whole" || shape.form === "number"}
  <input
    {...written}
    type="number"
    value={draft.get(path) ?? ""}
    placeholder={String(usual ?? "")}
    min={shape.least}
    max={shape.most}
    step={shape.form === "whole" ? 1 : "any"}
    oninput={({ currentTarget }) => set(currentTarget.value ? currentTarget.valueAsNumber : emptied)}
  />
{:else if prose}
  <textarea {...written} class="story" rows="2"></textarea>
{:else}
  <input {...written} placeholder={shape.form === "dice" ? "2d6 + 1" : ""} />
{/if}

<style>
  input:not([type="checkbox"]),
  textarea {
    width: 100%;
  }
  textarea {
    field-sizing: content;
    resize: vertical;
  }
  input[aria-invalid="true"],
  textarea[aria-invalid="true"] {
    border-color: var(--bad);
  }
</style>
