<script lang="ts">
  import { loadCatalog } from "../adventurers/catalog";
  import QuickStart from "../adventurers/QuickStart.svelte";
  import { call, explain, Refused } from "../api";
  import { hostKey, joinedTables, myName } from "../keys";
  import { loadCompendium } from "../multiverse/compendium";
  import QuickHero from "../multiverse/QuickStart.svelte";
  import { warn } from "../notices.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { Summary } from "../wire";
  import YourTables from "./YourTables.svelte";

  const GAMES = {
    adventurers: {
      title: "DELVE Adventurer's Guide",
      icon: "rolling-dices",
      text: "A dungeon, a white die and a black one. Light rules, shared points, and you tell the story.",
      referee: "gamemaster",
      quick: { profile: "viking" },
      now: "Delve now",
    },
    multiverse: {
      title: "Delve Multiverse",
      icon: "dice-twenty-faces-twenty",
      text: "A campaign of towns, wilds and tactical fights on a grid, with a d20 and three actions a round.",
      referee: "Delve Master",
      quick: { hero: "brumtha", adventure: "shimmer" },
      now: "Set out now",
    },
  };
  const TOOLS = [
    { href: "/heroes", icon: "three-friends", name: "Heroes", text: "Build, keep and print characters." },
    { href: "/rules", icon: "open-book", name: "Rules", text: "Search both games." },
    { href: "/simulator", icon: "scales", name: "Simulator", text: "Odds, and how a fight will go.", host: true },
    { href: "/homebrew", icon: "cauldron", name: "Homebrew", text: "Your own creatures and adventures.", host: true },
    { href: "/maps", icon: "treasure-map", name: "Maps", text: "Import battle maps.", host: true },
  ];
  let game = $state<keyof typeof GAMES>("adventurers");
  let opening = false;

  async function myTables(): Promise<{ host: boolean; tables: Summary[] }> {
    await Promise.all([loadCatalog(), loadCompendium()]);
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
        game,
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
      <p class="story"><i>Two games, one table, and whoever will follow you into the dark.</i></p>
    </div>
  </header>
  {#await myTables() then { host, tables }}
    <YourTables {host} {tables} />
    {#if host}
      <section class="cards games" aria-label="The two games">
        {#each Object.entries(GAMES) as [id, { title, icon, text, quick, now }] (id)}
          <div>
            <button class="button grow" aria-pressed={game === id} onclick={() => (game = id as typeof game)}>
              <Icon name={icon} size="2.6em" />
              <span><b class="story">{title}</b><br /><span class="faint">{text}</span></span>
            </button>
            <button class="button primary" onclick={() => open({ game: id, quick })}><b>{now}</b></button>
          </div>
        {/each}
      </section>
      <section class="cards">
        <button class="button" onclick={() => open({})}>
          <Icon name="three-friends" size="2.2em" />
          <span>
            <b>Gather a party</b><br /><span class="faint">Invite friends, and choose who plays whom.</span>
          </span>
        </button>
        <button class="button" onclick={() => open({ referee: true })}>
          <Icon name="gavel" size="2.2em" />
          <span>
            <b>Be the {GAMES[game].referee}</b><br /><span class="faint">
              Run the game, with as much help as you like.
            </span>
          </span>
        </button>
      </section>
      {const Quick = $derived(game === "multiverse" ? QuickHero : QuickStart)}
      <Quick start={(quick) => open({ quick })} />
    {:else}
      <p class="panel">
        To join a game, open the invitation link that its host sent you. If you are the host, open the link that
        <code>delve</code> printed when it started.
      </p>
    {/if}
    <nav class="cards tools" aria-label="Away from the table">
      {#each TOOLS.filter((tool) => host || !tool.host) as { href, icon, name, text } (href)}
        <a class="button" {href}>
          <Icon name={icon} size="1.8em" /> <span><b>{name}</b><br /><span class="faint">{text}</span></span>
        </a>
      {/each}
    </nav>
  {:catch error}
    <p class="panel bad">{explain(error)}</p>
  {/await}
  <footer class="faint">
    Unofficial. Rules from the <i>DELVE Adventurer's Guide</i> by Neal Stidham, Parenthesis Press (CC BY 3.0), and from
    the first chapter of <i>Delve Multiverse</i>. The referee's side of each is house content. Icons by Lorc, Delapouite
    and others at game-icons.net (CC BY 3.0). Alegreya typefaces by Huerta Tipográfica (OFL).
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
  .games {
    grid-template-columns: repeat(auto-fit, minmax(min(340px, 100%), 1fr));
  }
  .tools {
    grid-template-columns: repeat(auto-fit, minmax(170px, 1fr));
  }
  .games div {
    display: flex;
    gap: 4px;
  }
  .games .story {
    font-size: 1.25rem;
  }
  .games .primary {
    flex: 0 0 4.4em;
  }
  .cards .button {
    gap: 12px;
    padding: 10px 14px;
  }
</style>
