<script lang="ts">
  import type { FormField } from "../../wire";
  import { copyOf, fresh, pairsOf, type Path } from "../data";
  import { useDraft } from "../draft.svelte";
  import { spoken } from "../words";
  import Mistakes from "./Mistakes.svelte";
  import Help from "./Help.svelte";
  import Remove from "./Remove.svelte";
  import Value from "./Value.svelte";

  /** This is the form for one table: the fields that are needed or in use, and a button for each of the rest. */
  let { part, path, omit = [] }: { part: string; path: Path; omit?: string[] } = $props();

  const PROSE =
    /text$|^(secret|notes|flavor|hook|twist|victory|defeat|stakes|improved|says|warning|last_words|question|answer|won|lost|costly|pitch|worse|built|urging|new)$/;
  const SMALL = ["text", "id", "icon", "dice", "whole", "number", "flag", "term"];
  const BUTTONS_SHOWN = 7;
  const draft = useDraft();
  const layout = $derived(draft.layouts[part]);
  const value = $derived(draft.get(path));
  const FIRST = ["name", "label", "icon"];
  const blanks = $derived(
    layout.blanks
      // The painters put things on the map, so a letter is shown only when it is wrong.
      .filter(({ name }) => !omit.includes(name) && !(name === "at" && !draft.mistakesAt([...path, name]).length))
      .toSorted((a, b) => Number(FIRST.includes(b.name)) - Number(FIRST.includes(a.name))),
  );
  const strays = $derived(
    pairsOf(value).filter(([name]) => name !== layout.tag_field && !layout.blanks.some((blank) => blank.name === name)),
  );
  // A field must not vanish from under the cursor when it is emptied.
  let touched = $state("");
  let all = $state(false);

  const fixed = ({ name, required, shape, default: usual }: FormField) =>
    required ||
    layout.uses[value?.do]?.includes(name) ||
    (!path.length && usual !== null && (shape.form === "term" || name === "text"));
  const shown = (blank: FormField) =>
    fixed(blank) ||
    value?.[blank.name] !== undefined ||
    touched === blank.name ||
    draft.mistakesAt([...path, blank.name]).length > 0;
  // Help that speaks of many fields at once is left to "How this works".
  const brief = ({ help }: FormField) => help && help.split("`").length <= 5 && !Object.keys(layout.uses).length;
  const spare = $derived(blanks.filter((blank) => !shown(blank)));
  // An entry, and a scene or band of one, shows all its buttons. What lies deeper shows the likely ones.
  const whole = $derived(!path.length || String(path) === String(draft.opened));
  const folded = $derived(!whole && !all && spare.length > BUTTONS_SHOWN);
  const LIKELY = ["text", "go", "fight", "end", "clues", "silver", "on_self", "tags", "new", "foes", "changes"];

  function add({ name, shape, default: usual }: FormField) {
    const start = shape.form !== "flag" && (usual || usual === "") ? copyOf(usual) : fresh(draft.layouts, shape);
    if (shape.form === "list" && !start.length && ["part", "text"].includes(shape.of![0].form))
      start.push(fresh(draft.layouts, shape.of![0]));
    draft.set([...path, name], shape.form === "flag" ? !usual : start);
  }

  function remove(name: string) {
    touched = "";
    draft.set([...path, name]);
    draft.mistakes = draft.mistakes.filter((mistake) => !draft.mistakesAt([...path, name]).includes(mistake));
  }
</script>

<div class="fields">
  {#each blanks.filter(shown) as blank (blank.name)}
    {const here = $derived([...path, blank.name])}
    {const prose = $derived(PROSE.test(blank.name) && blank.shape.form !== "part")}
    {const small = $derived(SMALL.includes(blank.shape.form))}
    <div
      class={["field", { wide: prose || !small, nested: blank.shape.form === "part" }]}
      role="group"
      aria-label={small ? undefined : blank.label}
      oninput={() => (touched = blank.name)}
    >
      <span class="row name">
        <b>{blank.label}</b>
        {#if !fixed(blank)}<Remove what={blank.label.toLowerCase()} remove={() => remove(blank.name)} />{/if}
      </span>
      <Value shape={blank.shape} path={here} label={blank.label} usual={blank.default} {prose} />
      <Mistakes path={here} />
      {#if brief(blank)}<small class="faint"><Help text={blank.help} /></small>{/if}
    </div>
  {/each}
  {#each strays as [name] (name)}
    <div class="field wide">
      <span class="row name"><b>{spoken(name)}</b> <Remove what={spoken(name)} remove={() => remove(name)} /></span>
      <Mistakes path={[...path, name]} />
    </div>
  {/each}
  <div class="row wide spare">
    {#each spare.filter(({ name }) => !folded || LIKELY.includes(name)) as blank (blank.name)}
      <button
        title={blank.help.replaceAll("`", "")}
        aria-label="Add {blank.label.toLowerCase()}"
        onclick={() => add(blank)}
      >
        + {blank.label}
      </button>
    {/each}
    {#if folded}<button onclick={() => (all = true)}>More…</button>{/if}
    {#if layout.help}
      <details>
        <summary>How this works</summary>
        <p class="faint"><Help text={layout.help} /></p>
      </details>
    {/if}
  </div>
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(140px, 100%), 1fr));
    align-items: start;
    gap: 8px 12px;
  }
  @media (min-width: 700px) {
    .fields {
      grid-template-columns: repeat(auto-fill, minmax(190px, 1fr));
    }
  }
  .field {
    min-width: 0;
  }
  .wide {
    grid-column: 1 / -1;
  }
  .name {
    min-height: 26px;
    gap: 0;
  }
  .nested {
    padding-left: 9px;
    border-left: 3px solid var(--rule);
  }
  small.faint {
    font-size: 0.84em;
  }
  .spare {
    gap: 4px;
  }
  .spare button {
    padding: 4px 9px;
    border: 1px dashed var(--rule);
    border-radius: 99px;
    color: var(--accent);
    font-size: 0.88em;
  }
  .spare button:hover {
    border-color: var(--accent);
  }
  summary {
    padding: 4px;
    font-size: 0.88em;
  }
  details[open] {
    flex-basis: 100%;
  }
</style>
