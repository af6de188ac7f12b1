<script lang="ts">
  import { untrack } from "svelte";
  import { copyOf, type Data } from "../homebrew/data";
  import { Draft, provideDraft, type Workspace } from "../homebrew/draft.svelte";
  import Fields from "../homebrew/forms/Fields.svelte";
  import Mistakes from "../homebrew/forms/Mistakes.svelte";
  import StartFrom from "../homebrew/forms/StartFrom.svelte";
  import { useTable } from "../table/connection.svelte";
  import type { EditorSchema, Mistake } from "../wire";

  /** This edits a card's rules with the homebrew editor's forms. The server says what they hold, and checks them. */
  let { schema, kind, rules = $bindable() }: { schema: EditorSchema; kind: string; rules: Data } = $props();

  const PAUSE_MS = 350;
  const OWN = ["id", "name", "text", "source"];
  const table = useTable();
  const draft = provideDraft(
    untrack(() => {
      const workspace = { pack: { entries: {} }, schema, others: new Set(), unopened: new Set() };
      return new Draft(workspace as unknown as Workspace, { kind, was: null, entry: copyOf(rules) });
    }),
  );
  const starts = $derived(kind === "creature" ? schema.starts : []);
  const blank = $derived(starts.length > 0 && !Object.keys(draft.entry).length);
  const text = $derived(JSON.stringify(draft.entry));

  function start(entry: Data, from: string) {
    const numbers = Object.entries(entry).filter(([name]) => !OWN.includes(name));
    draft.entry = { ...Object.fromEntries(numbers), ...(from === "bosses" ? { is_boss: true } : {}) };
  }

  $effect(() => {
    const sent = text;
    rules = JSON.parse(sent);
    const timer = setTimeout(async () => {
      // Staging checks them again, so a check that cannot be made loses nothing.
      const found = await table
        .fetch<Mistake[]>("/card-rules/check", { kind, rules: JSON.parse(sent) })
        .catch(() => []);
      if (sent === text) draft.mistakes = found;
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  });
</script>

<!-- The editor's buttons were made for a page with no form, and here they would save the card. -->
<div
  class="stack"
  onclickcapture={(event) => (event.target as Element).closest("button")?.setAttribute("type", "button")}
>
  {#if starts.length}<StartFrom {starts} label="Use these numbers" take={start} />{/if}
  {#if blank}
    <p class="faint">Until you give it numbers, it fights as an ordinary brute.</p>
  {:else}
    <Mistakes path={[]} />
    <Fields part={draft.shape.part!} path={[]} omit={[...OWN, "ground"]} />
  {/if}
</div>
