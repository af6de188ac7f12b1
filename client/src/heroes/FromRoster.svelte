<script lang="ts">
  import { explain } from "../api";
  import { GAMES } from "../games";
  import Picture from "../pictures/Picture.svelte";
  import PictureInput from "../pictures/PictureInput.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import Loading from "../ui/Loading.svelte";
  import type { HeroSummary, RosterEntry } from "../wire";
  import { ask, attempt, fetched, keep, tableHere, type AnyHero } from "./api";
  import Builder from "./Builder.svelte";
  import { halfBuilt } from "./building.svelte";
  import HeroDownloads from "./HeroDownloads.svelte";
  import HeroSummaryView from "./HeroSummaryView.svelte";

  /**
   * This shows a person's roster, and the ways to add to it. With `pick`, whoever is chosen, built or opened goes to
   * the table.
   */
  let { game, pick }: { game: string; pick?: (hero: AnyHero) => unknown } = $props();

  let roster = $state.raw<RosterEntry[]>();
  let trouble = $state("");
  let shown = $state.raw<RosterEntry>();
  let building = $state.raw<{ editing?: RosterEntry }>();
  let opening = $state(false);
  let chooser = $state<HTMLInputElement>();
  const begun = $derived(building ? undefined : halfBuilt(game));

  async function refresh() {
    try {
      [roster, trouble] = [await fetched<RosterEntry[]>(`/heroes/${game}/roster`), ""];
    } catch (error) {
      trouble = explain(error);
    }
  }
  refresh();

  /** A full roster keeps nobody from playing. */
  async function arrive(hero: AnyHero, over?: RosterEntry) {
    const known = !over && roster?.some((entry) => JSON.stringify(entry.hero) === JSON.stringify(hero));
    const kept = known || !!(await keep(game, hero, over));
    if (kept) await refresh();
    return (!over && !!(await pick?.(hero))) || kept;
  }

  async function play({ hero, picture }: RosterEntry) {
    if ((await pick?.(hero)) && picture)
      await attempt(() => ask(`/tables/${tableHere}/pictures`, { subject: `hero:${hero.name}`, picture }, "PUT"));
  }

  /** Changes are sent in order, since a dragged circle makes many. */
  let sending: Promise<unknown> = Promise.resolve();
  function setPicture(entry: RosterEntry, picture: string) {
    if (shown?.id === entry.id) shown = { ...entry, picture };
    const send = () => ask(`/heroes/${game}/roster/${entry.id}/picture`, { picture }, "PUT");
    sending = sending.then(() => attempt(send)).then(refresh);
  }

  async function finish(hero: AnyHero) {
    const safe = await arrive(hero, building?.editing);
    // The builder drops its draft first.
    if (safe) setTimeout(() => (building = undefined));
    return safe;
  }

  async function open(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    opening = true;
    try {
      if (file) await arrive(await fetched<AnyHero>(`/heroes/${game}/opened`, file));
    } catch (error) {
      trouble = `${file.name} was not opened. ${explain(error)}`;
    }
    [input.value, opening] = ["", false];
  }

  async function remove({ id, hero }: RosterEntry) {
    if (!confirm(`Remove ${hero.name} from your roster for good?`)) return;
    await attempt(() => ask(`/heroes/${game}/roster/${id}`, undefined, "DELETE"));
    shown = undefined;
    await refresh();
  }
</script>

{#if roster?.length}
  <ul aria-label="My roster">
    {#each roster as entry (entry.id)}
      {const { hero, title, due, mistake } = $derived(entry)}
      <li>
        <button class="button grow" onclick={() => (shown = entry)}>
          <span class="spoken">Sheet of</span>
          <span class="face"><Picture id={entry.picture} size="token" icon={hero.icon} width="38px" /></span>
          <span>
            <b class="story">{hero.name}</b>
            <small class="faint">{title}</small>
            {#if mistake}
              <small class="bad">Does not fit the rules in use here</small>
            {:else if due.length}
              <small class="good">Has choices to make</small>
            {/if}
          </span>
        </button>
        {#if pick && !mistake}
          <button class="button primary" aria-label="Play {hero.name}" onclick={() => play(entry)}>Play</button>
        {/if}
      </li>
    {/each}
  </ul>
{/if}
{#if trouble}<p class="bad" role="alert">{trouble}</p>{/if}
{#if roster}
  <div class="row">
    <button class={["button", { primary: !pick || begun }]} onclick={() => (building = {})}>
      <Icon name="quill-ink" />
      {begun
        ? `Go on building ${begun.texts.name || begun.draft.name || GAMES[game].character}`
        : `Build ${GAMES[game].character}`}
    </button>
    <button class="button" aria-busy={opening} onclick={() => chooser?.click()}>
      <Icon name="tied-scroll" /> Open a file
    </button>
    <input type="file" hidden bind:this={chooser} onchange={(event) => open(event.currentTarget)} />
  </div>
{/if}

{#if shown}
  {const entry = $derived(shown)}
  <Dialog title={entry.hero.name} icon={entry.hero.icon} close={() => (shown = undefined)}>
    <div class="row">
      <button class="button primary" onclick={() => ([building, shown] = [{ editing: entry }, undefined])}>
        <Icon name="quill-ink" />
        {entry.due.length ? "Make choices" : "Edit"}
      </button>
      <HeroDownloads {game} hero={entry.hero} picture={entry.picture} />
      <button class="button" onclick={() => remove(entry)}>Remove</button>
    </div>
    <PictureInput
      id={entry.picture}
      round
      path="/heroes/{game}/roster/{entry.id}/picture"
      onchange={(picture) => shown && setPicture(entry, picture)}
    />
    {#if entry.mistake}
      <p>This does not fit the rules in use here. See {entry.mistake.replaceAll("_", " ")}</p>
      <p>Ask the host to add the pack that it needs, or edit it.</p>
    {:else}
      {#await fetched<HeroSummary>(`/heroes/${game}/folio`, entry.hero)}
        <Loading text="Fetching the sheet…" />
      {:then summary}
        <HeroSummaryView {summary} />
      {:catch error}
        <p class="bad">{explain(error)}</p>
      {/await}
    {/if}
  </Dialog>
{/if}

{#if building}
  <Dialog
    title={building.editing ? "Edit" : `Build ${GAMES[game].character}`}
    icon="quill-ink"
    wide
    close={() => (building = undefined)}
  >
    <Builder {game} editing={building.editing} done={finish} />
  </Dialog>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(270px, 100%), 1fr));
    gap: 6px;
  }
  li {
    display: flex;
    gap: 3px;
  }
  .face {
    display: flex;
    color: var(--friend);
  }
  b {
    font-size: 1.15rem;
  }
  small {
    display: block;
    line-height: 1.1;
  }
</style>
