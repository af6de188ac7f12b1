<script lang="ts">
  import { GAMES } from "../../games";
  import Icon from "../../ui/Icon.svelte";
  import type { SeatView, Screen } from "../../wire";
  import { useTable } from "../connection.svelte";
  import { isSeated, runsTable } from "./seats";

  let { screen }: { screen: Screen } = $props();

  const table = useTable();
  const referee = $derived(screen.chairs.find((chair) => chair.id === "referee")!);
  const players = $derived(screen.chairs.filter((chair) => chair.kind === "player" && (!chair.empty || chair.person)));
  const vacancy = $derived(screen.chairs.find((chair) => chair.empty && !chair.person && !chair.automatic));
  const seated = $derived(isSeated(screen));
  const watchers = $derived(
    screen.people.filter(({ id, present }) => present && !screen.chairs.some((chair) => chair.person === id)),
  );

  const assign = (chair: SeatView, person: string | null) => table.send({ command: "assign", role: chair.id, person });
  const automate = (chair: SeatView, on: boolean) => table.send({ command: "automate", role: chair.id, on });
  const unheld = (chair: SeatView) => (chair === referee ? "Automatic" : chair.empty ? "Nobody" : "A bot");

  const lend = (chair: SeatView, person: string | null) => table.send({ command: "lend", role: chair.id, person });
  const face = (person: string | null) => screen.people.find(({ id }) => id === person);

  function holder(chair: SeatView) {
    const person = face(chair.lender ?? chair.person);
    return person ? person.name + (person.present ? "" : " (away)") : unheld(chair);
  }

  function mayLend(chair: SeatView) {
    if (chair === referee || chair.empty || !chair.person || screen.people.length < 2) return false;
    return chair.person === screen.me || (screen.host && !face(chair.person)?.present);
  }
</script>

<ul class="stack">
  {#each [referee, ...players] as chair (chair.id)}
    {const owner = $derived(chair.lender ?? chair.person)}
    {const mine = $derived(owner === screen.me)}
    <li class="row">
      <Icon name={chair.icon || "backpack"} size="1.6em" />
      <b class="grow">{chair.name}</b>
      <div class="row">
        {#if chair.person && chair !== referee && !chair.empty && (mine || screen.host || chair.person === screen.me)}
          <button class="button" aria-pressed={chair.automatic} onclick={() => automate(chair, !chair.automatic)}>
            Bot plays
          </button>
        {/if}
        {#if screen.host || mine}
          <select
            aria-label="Who plays {chair.name}"
            value={owner ?? ""}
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
        {#if !chair.lender && mayLend(chair)}
          <select aria-label="Lend {chair.name}" onchange={(event) => lend(chair, event.currentTarget.value || null)}>
            <option value="">Lend to…</option>
            {#each screen.people.filter(({ id }) => id !== owner) as person (person.id)}
              <option value={person.id}>{person.name}</option>
            {/each}
          </select>
        {/if}
      </div>
      {#if chair.lender}
        <p class="row loan">
          <span class="faint grow">
            Lent to {face(chair.person)?.name}. Lasting choices wait for {face(chair.lender)?.name}.
          </span>
          {#if mine || screen.host || chair.person === screen.me}
            <button class="button" onclick={() => lend(chair, null)}>{mine ? "Take back" : "Hand back"}</button>
          {/if}
        </p>
      {/if}
    </li>
  {/each}
</ul>
{#if vacancy}
  <div class="row">
    <button class={["button", { primary: !seated }]} onclick={() => assign(vacancy, screen.me)}>
      Add {GAMES[screen.view.game].character} for me
    </button>
    {#if runsTable(screen)}<button class="button" onclick={() => automate(vacancy, true)}>Add a bot</button>{/if}
  </div>
{/if}
{#if watchers.length}<p class="faint">Watching: {watchers.map((person) => person.name).join(", ")}</p>{/if}

<style>
  li {
    justify-content: end;
  }
  b {
    min-width: 6em;
  }
  .loan {
    flex-basis: 100%;
  }
  select {
    max-width: 7.5em;
  }
</style>
