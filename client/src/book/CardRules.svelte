<script lang="ts">
  import { explain } from "../api";
  import { useTable } from "../table/connection.svelte";
  import Icon from "../ui/Icon.svelte";
  import Loading from "../ui/Loading.svelte";
  import type { CardSource, EditorSchema } from "../wire";

  /** This folds away the form for a card's rules, which is fetched when it is first opened. */
  let { card = $bindable() }: { card: CardSource } = $props();

  const table = useTable();
  const TITLES: Record<string, string> = {
    place: "Rumors and other rules",
    person: "What they can be asked",
    creature: "Its numbers",
    thing: "What it does",
  };
  const load = () => Promise.all([import("./RulesForm.svelte"), table.fetch<EditorSchema>("/card-rules")]);
  let loading = $state.raw<ReturnType<typeof load>>();
</script>

{#if TITLES[card.kind]}
  <details ontoggle={() => (loading ??= load())}>
    <summary><Icon name="rolling-dices" /> <b>{TITLES[card.kind]}</b></summary>
    {#if loading}
      {#await loading}
        <Loading text="Fetching the rules…" />
      {:then [{ default: RulesForm }, schema]}
        {#key card.kind}<RulesForm {schema} kind={card.kind} bind:rules={card.rules} />{/key}
      {:catch error}
        <p class="bad" role="alert">
          {explain(error)}
          <button type="button" class="button" onclick={() => (loading = load())}>Try again</button>
        </p>
      {/await}
    {/if}
  </details>
{/if}
