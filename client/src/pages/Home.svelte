<script lang="ts">
  import { call, explain, Refused } from "../api";
  import { GAMES } from "../games";
  import { hostKey, joinedTables, myName } from "../keys";
  import { warn } from "../notices.svelte";
  import Icon from "../ui/Icon.svelte";
  import Loading from "../ui/Loading.svelte";
  import type { Summary } from "../wire";
  import OpenLink from "./OpenLink.svelte";
  import YourTables from "./YourTables.svelte";

  const TOOLS = [
    { href: "/heroes", icon: "three-friends", name: "Heroes" },
    { href: "/rules", icon: "open-book", name: "Rules" },
    { href: "/simulator", icon: "scales", name: "Simulator", host: true },
    { href: "/homebrew", icon: "cauldron", name: "Homebrew", host: true },
    { href: "/maps", icon: "treasure-map", name: "Maps", host: true },
  ];
  let game = $state(Object.keys(GAMES)[0]);
  let campaign = $state("");
  let opening = false;
  const mine = myTables();

  async function myTables(): Promise<{ host: boolean; tables: Summary[] }> {
    await Promise.all(Object.values(GAMES).map(({ loadCatalog }) => loadCatalog()));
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
        campaign,
        ...how,
      });
      location.href = `/t/${table.id}`;
    } catch (error) {
      warn(explain(error));
      opening = false;
    }
  }
</script>

<svelte:window onpageshow={() => (opening = false)} />

<main class="stack">
  <header>
    <Icon name="dungeon-gate" size="64px" />
    <div class="grow">
      <h1>Delve Table</h1>
      <p class="story"><i>Two games, one table, and whoever will follow you into the dark.</i></p>
    </div>
    {#await mine.catch(() => undefined) then found}
      <nav aria-label="Away from the table">
        {#each TOOLS.filter((tool) => found?.host || !tool.host) as { href, icon, name } (href)}
          <a class="button" {href}><Icon name={icon} size="1.6em" /> {name}</a>
        {/each}
      </nav>
    {/await}
  </header>
  {#await mine}
    <Loading text="Lighting the torches…" />
  {:then { host, tables }}
    {#if tables.length}<YourTables {host} {tables} />{/if}
    {#if host}
      <section aria-label="Start a game">
        <div class="covers">
          {#each Object.values(GAMES) as { id, title, icon, cover: { color, text, quick, now, how } } (id)}
            <div class={["cover", { chosen: game === id }]} style:--leather={color}>
              <button class="choose" aria-pressed={game === id} onclick={() => (game = id)}>
                <Icon name={icon} size="var(--emblem)" />
                <span><b class="story">{title}</b> <span class="story blurb">{text}</span></span>
              </button>
              <p class="row">
                <button class="button primary" onclick={() => open({ game: id, quick })}><b>{now}</b></button>
                <small>{how}</small>
              </p>
            </div>
          {/each}
        </div>
        <div class="panel stack ways" style:--leather={GAMES[game].cover.color}>
          <h2>{GAMES[game].title} with friends</h2>
          <label class="row">
            Campaign <input class="grow" maxlength="80" placeholder="Name it now, or later" bind:value={campaign} />
          </label>
          <div class="cards">
            <button class="button way" onclick={() => open({})}>
              <Icon name="three-friends" size="2.2em" />
              <span>
                <b>Gather a party</b><br /><span class="faint">Invite friends, and choose who plays whom.</span>
              </span>
            </button>
            <button class="button way" onclick={() => open({ referee: true })}>
              <Icon name="gavel" size="2.2em" />
              <span>
                <b>Be the {GAMES[game].referee}</b><br /><span class="faint">
                  Run the game, with as much help as you like.
                </span>
              </span>
            </button>
          </div>
          {const Quick = $derived(GAMES[game].QuickStart)}
          {#if Quick}<Quick start={(quick) => open({ quick })} />{/if}
        </div>
      </section>
    {:else}
      <p class="panel">
        To join a game, open the invitation link that its host sent you. If you are the host, open the link that
        <code>delve</code> printed, or start it again for a new one.
      </p>
    {/if}
    {#if !tables.length}<YourTables {host} {tables} />{/if}
    {#if matchMedia("(display-mode: standalone)").matches}<OpenLink />{/if}
  {:catch error}
    <p class="panel row" role="alert">
      <span class="grow">{explain(error)}</span>
      <button class="button primary" onclick={() => location.reload()}>Try again</button>
    </p>
  {/await}
  <footer class="faint">
    Unofficial. Rules from the <i>DELVE Adventurer's Guide</i> by Neal Stidham, Parenthesis Press (CC BY 3.0), and from
    the first chapter of <i>Delve Multiverse</i>. The referee's side of each is house content. Icons by Lorc, Delapouite
    and others at game-icons.net (CC BY 3.0). Alegreya typefaces by Huerta Tipográfica (OFL).
  </footer>
</main>

<style>
  main {
    --emblem: 92px;
    max-width: 1120px;
    margin: auto;
    padding: 20px 12px;
    gap: 20px;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 14px;
    color: var(--accent);
  }
  nav {
    display: flex;
  }
  nav a {
    flex: 1;
    flex-direction: column;
    gap: 0;
    border-color: transparent;
    background: none;
    white-space: nowrap;
  }
  h1 {
    font-size: clamp(2rem, 7vw, 3rem);
  }
  header p {
    color: var(--faint);
  }
  .covers {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 10px;
  }
  /* Two bound books, in the same leather and gilt by day and by night. */
  .cover {
    --accent: #f0c873;
    --on-accent: #241606;
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 12px;
    padding: 22px 24px 22px 34px;
    border-radius: 5px 14px 14px 5px;
    outline: 1px solid #f0c87355;
    outline-offset: -8px;
    background: var(--leather);
    box-shadow:
      inset 14px 0 10px -6px #0009,
      inset 0 0 60px #0006,
      var(--shadow);
    color: #f7efdc;
  }
  .chosen {
    outline: 3px double var(--accent);
  }
  .chosen::after {
    position: absolute;
    top: 100%;
    left: calc(50% - 14px);
    width: 28px;
    height: 16px;
    background: var(--leather);
    clip-path: polygon(0 0, 100% 0, 50% 100%);
    content: "";
  }
  .choose {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 18px;
    color: var(--accent);
  }
  .choose b {
    display: block;
    margin-bottom: 4px;
    font-size: clamp(1.15rem, 2.6vw, 1.85rem);
    line-height: 1.05;
  }
  .blurb {
    display: block;
    color: #f7efdc;
  }
  .cover .row {
    gap: 4px 12px;
  }
  .cover .primary {
    justify-content: center;
    min-width: 9em;
    min-height: 46px;
    font-size: 1.1em;
  }
  .ways {
    gap: 12px;
    margin-top: 16px;
    padding: 16px;
    border-top: 4px solid var(--leather);
  }
  .way {
    gap: 12px;
    padding: 10px 14px;
  }
  .way > :global(svg) {
    color: var(--accent);
  }
  @media (max-width: 700px) {
    main {
      --emblem: 54px;
      gap: 12px;
    }
    nav {
      flex-basis: 100%;
    }
    nav a {
      padding: 4px 0;
      font-size: 0.9rem;
    }
    .covers {
      gap: 6px;
    }
    .cover {
      padding: 18px 15px 16px 18px;
      text-align: center;
    }
    .choose {
      flex-direction: column;
      gap: 8px;
    }
    .blurb,
    small {
      font-size: 0.85rem;
      line-height: 1.2;
    }
    .cover .row > * {
      flex: 1 0 100%;
      min-width: 0;
    }
    .ways {
      padding: 10px;
    }
  }
</style>
