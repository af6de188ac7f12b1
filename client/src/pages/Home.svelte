<script lang="ts">
  import { loadCatalog } from "../adventurers/catalog";
  import QuickStart from "../adventurers/QuickStart.svelte";
  import { call, explain, Refused } from "../api";
  import { hostKey, joinedTables, myName } from "../keys";
  import { warn } from "../notices.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { Summary } from "../wire";

  const FIRST_SHOWN = 3;
  let all = $state(false);
  let opening = false;

  async function myTables(): Promise<{ host: boolean; tables: Summary[] }> {
    await loadCatalog();
    try {
      if (hostKey()) return { host: true, tables: await call("/tables", hostKey()) };
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
    }
    const found = await Promise.allSettled(joinedTables().map((id) => call<Summary>(`/tables/${id}`)));
    return { host: false, tables: found.flatMap((table) => (table.status === "fulfilled" ? [table.value] : [])) };
  }

  async function open(how: object) {
    if (opening) return;
    opening = true;
    try {
      const table = await call<Summary>("/tables", hostKey(), {
        game: "adventurers",
        name: myName() || "Host",
        ...how,
      });
      location.href = `/t/${table.id}`;
    } catch (error) {
      warn(explain(error));
    }
    opening = false;
  }
</script>

<main class="stack">
  <header>
    <Icon name="dungeon-gate" size="64px" />
    <div>
      <h1>Delve Table</h1>
      <p class="story"><i>Two dice, one dungeon, and whoever will follow you into it.</i></p>
    </div>
  </header>
  {#await myTables() then { host, tables }}
    {#if tables.length}
      <section class="stack">
        <h2>Your tables</h2>
        <div class="cards">
          {#each all ? tables : tables.slice(0, FIRST_SHOWN) as table (table.id)}
            <a class="button" href="/t/{table.id}">
              <Icon name="scroll-unfurled" size="1.8em" />
              <span><b>{table.title}</b><br /><span class="faint">{table.status}</span></span>
            </a>
          {/each}
        </div>
        {#if !all && tables.length > FIRST_SHOWN}
          <p><button class="button" onclick={() => (all = true)}>Show all {tables.length}</button></p>
        {/if}
      </section>
    {/if}
    {#if host}
      <section class="cards">
        <button class="button" onclick={() => open({})}>
          <Icon name="three-friends" size="2.2em" />
          <span>
            <b>Gather a party</b><br /><span class="faint">Invite friends, or make an adventurer of your own.</span>
          </span>
        </button>
        <button class="button" onclick={() => open({ referee: true })}>
          <Icon name="gavel" size="2.2em" />
          <span>
            <b>Be the gamemaster</b><br /><span class="faint">Run the dungeon, with as much help as you like.</span>
          </span>
        </button>
      </section>
      <QuickStart start={(quick) => open({ quick })} />
    {:else}
      <p class="panel">
        To join a game, open the invitation link that its host sent you. If you are the host, open the link that
        <code>delve</code> printed when it started.
      </p>
    {/if}
  {:catch error}
    <p class="panel bad">{explain(error)}</p>
  {/await}
  <footer class="faint">
    Unofficial. Rules from the <i>DELVE Adventurer's Guide</i> by Neal Stidham, Parenthesis Press (CC BY 3.0); the gamemaster's
    side is house content. Icons by Lorc, Delapouite and others at game-icons.net (CC BY 3.0). Alegreya typefaces by Huerta
    Tipográfica (OFL).
  </footer>
</main>

<style>
  main {
    max-width: 1120px;
    margin: auto;
    padding: 20px 12px;
    gap: 20px;
  }
  header {
    display: flex;
    align-items: center;
    gap: 14px;
    color: var(--accent);
  }
  h1 {
    font-size: clamp(2rem, 7vw, 3rem);
  }
  header p {
    color: var(--faint);
  }
  .cards .button {
    gap: 12px;
    padding: 10px 14px;
  }
</style>
