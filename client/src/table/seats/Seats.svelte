<script lang="ts">
  import { GAMES } from "../../games";
  import Icon from "../../ui/Icon.svelte";
  import type { SeatView, Screen } from "../../wire";
  import { useTable } from "../connection.svelte";
  import { isSeated, runsTable } from "./seats";

  let { screen }: { screen: Screen } = $props();

  const table = useTable();
  const referee = $derived(screen.chairs.find((seat) => seat.id === "referee")!);
  const players = $derived(screen.chairs.filter((seat) => seat.kind === "player" && (!seat.empty || seat.person)));
  const vacancy = $derived(screen.chairs.find((seat) => seat.empty && !seat.person && !seat.automatic));
  const seated = $derived(isSeated(screen));
  const watchers = $derived(
    screen.people.filter(({ id, present }) => present && !screen.chairs.some((seat) => seat.person === id)),
  );

  const assign = (seat: SeatView, person: string | null) => table.send({ command: "assign", role: seat.id, person });
  const automate = (seat: SeatView, on: boolean) => table.send({ command: "automate", role: seat.id, on });
  const unheld = (seat: SeatView) => (seat === referee ? "Automatic" : seat.empty ? "Nobody" : "A bot");

  const lend = (seat: SeatView, person: string | null) => table.send({ command: "lend", role: seat.id, person });
  const face = (person: string | null) => screen.people.find(({ id }) => id === person);

  function holder(seat: SeatView) {
    const person = face(seat.lender ?? seat.person);
    return person ? person.name + (person.present ? "" : " (away)") : unheld(seat);
  }

  function mayLend(seat: SeatView) {
    if (seat === referee || seat.empty || !seat.person || screen.people.length < 2) return false;
    return seat.person === screen.me || (screen.host && !face(seat.person)?.present);
  }
</script>

<ul class="stack">
  {#each [referee, ...players] as seat (seat.id)}
    {const owner = $derived(seat.lender ?? seat.person)}
    {const mine = $derived(owner === screen.me)}
    <li class="row">
      <Icon name={seat.icon || "backpack"} size="1.6em" />
      <b class="grow">{seat.name}</b>
      <div class="row">
        {#if seat.person && seat !== referee && !seat.empty && (mine || screen.host || seat.person === screen.me)}
          <button class="button" aria-pressed={seat.automatic} onclick={() => automate(seat, !seat.automatic)}>
            Bot plays
          </button>
        {/if}
        {#if screen.host || mine}
          <select
            aria-label="Who plays {seat.name}"
            value={owner ?? ""}
            onchange={(event) => assign(seat, event.currentTarget.value || null)}
          >
            <option value="">{unheld(seat)}</option>
            {#each screen.people as person (person.id)}<option value={person.id}>
                {person.name}{person.present ? "" : " (away)"}
              </option>{/each}
          </select>
        {:else if !seat.person && seat !== referee}
          <button class="button" onclick={() => assign(seat, screen.me)}>Take over from the bot</button>
        {:else}
          <span class="faint">{holder(seat)}</span>
        {/if}
        {#if !seat.lender && mayLend(seat)}
          <select aria-label="Lend {seat.name}" onchange={(event) => lend(seat, event.currentTarget.value || null)}>
            <option value="">Lend to…</option>
            {#each screen.people.filter(({ id }) => id !== owner) as person (person.id)}
              <option value={person.id}>{person.name}</option>
            {/each}
          </select>
        {/if}
      </div>
      {#if seat.lender}
        <p class="row loan">
          <span class="faint grow">
            Lent to {face(seat.person)?.name}. Lasting choices wait for {face(seat.lender)?.name}.
          </span>
          {#if mine || screen.host || seat.person === screen.me}
            <button class="button" onclick={() => lend(seat, null)}>{mine ? "Take back" : "Hand back"}</button>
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
