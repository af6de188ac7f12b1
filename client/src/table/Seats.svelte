<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import type { Chair, Screen } from "../wire";
  import { runsTable } from "./chairs";
  import { useTable } from "./connection.svelte";

  let { screen }: { screen: Screen } = $props();

  const table = useTable();
  const referee = $derived(screen.chairs.find((chair) => chair.id === "referee")!);
  const players = $derived(screen.chairs.filter((chair) => chair.kind === "player" && (!chair.empty || chair.person)));
  const vacancy = $derived(screen.chairs.find((chair) => chair.empty && !chair.person && !chair.automatic));
  const seated = $derived(screen.chairs.some((chair) => chair.person === screen.me));
  const watchers = $derived(
    screen.people.filter(({ id, present }) => present && !screen.chairs.some((chair) => chair.person === id)),
  );

  const assign = (chair: Chair, person: string | null) => table.send({ command: "assign", role: chair.id, person });
  const automate = (chair: Chair, on: boolean) => table.send({ command: "automate", role: chair.id, on });
  const unheld = (chair: Chair) => (chair === referee ? "Automatic" : chair.empty ? "Nobody" : "A bot");

  function holder(chair: Chair) {
    const person = screen.people.find(({ id }) => id === chair.person);
    return person ? person.name + (person.present ? "" : " (away)") : unheld(chair);
  }
</script>

<ul class="stack">
  {#each [referee, ...players] as chair (chair.id)}
    {const mine = $derived(chair.person === screen.me)}
    <li class="row">
      <Icon name={chair.icon || "backpack"} size="1.6em" />
      <b class="grow">{chair.name}</b>
      {#if chair.person && chair !== referee && !chair.empty && (mine || screen.host)}
        <button class="button" aria-pressed={chair.automatic} onclick={() => automate(chair, !chair.automatic)}>
          Bot plays
        </button>
      {/if}
      {#if screen.host || mine}
        <select
          aria-label="Who plays {chair.name}"
          value={chair.person ?? ""}
          onchange={(event) => assign(chair, event.currentTarget.value || null)}
        >
          <option value="">{unheld(chair)}</option>
          {#each screen.people as person (person.id)}<option value={person.id}>
              {person.name}{person.present ? "" : " (away)"}
            </option>{/each}
        </select>
      {:else if !chair.person && chair !== referee}
        <button class="button" onclick={() => assign(chair, screen.me)}>Take over from the bot</button>
      {:else}
        <span class="faint">{holder(chair)}</span>
      {/if}
    </li>
  {/each}
</ul>
{#if vacancy}
  <div class="row">
    <button class={["button", { primary: !seated }]} onclick={() => assign(vacancy, screen.me)}>
      Add {screen.view.game === "multiverse" ? "a Hero" : "an adventurer"} for me
    </button>
    {#if runsTable(screen)}<button class="button" onclick={() => automate(vacancy, true)}>Add a bot</button>{/if}
  </div>
{/if}
{#if watchers.length}<p class="faint">Watching: {watchers.map((person) => person.name).join(", ")}</p>{/if}

<style>
  select {
    max-width: 9em;
  }
</style>
