<script lang="ts">
  import { explain } from "../api";
  import { warn } from "../notices.svelte";
  import { useTable } from "../table/connection.svelte";
  import type { Screen } from "../wire";

  /** The referee chooses here who has a card in their book. */
  let { screen, id, shown }: { screen: Screen; id: string; shown: string[] } = $props();

  const table = useTable();
  const others = $derived(screen.people.filter((person) => person.id !== screen.me));
  /** This runs ahead of the server, so that two quick taps both count. */
  let chosen = $derived(shown);
  const everybody = $derived(chosen.includes("*"));
  let sending = Promise.resolve();

  function show(to: string[]) {
    chosen = to;
    const path = `/cards/${id}/shown`;
    sending = sending
      .then(() => table.fetch<void>(path, { to }, "PUT"))
      .catch((error) => ((chosen = shown), warn(explain(error))));
  }

  function toggle(person: string) {
    const now = everybody ? others.map(({ id }) => id) : chosen;
    show(now.includes(person) ? now.filter((other) => other !== person) : [...now, person]);
  }
</script>

<div class="row" role="group" aria-label="Known to">
  <b>Known to</b>
  <button class="button" aria-pressed={!chosen.length} onclick={() => show([])}>Only me</button>
  <button class="button" aria-pressed={everybody} onclick={() => show(["*"])}>Everybody</button>
  {#each others as person (person.id)}
    <button class="button" aria-pressed={everybody || chosen.includes(person.id)} onclick={() => toggle(person.id)}>
      {person.name}
    </button>
  {/each}
</div>
