<script lang="ts">
  import { call, explain } from "../../api";
  import { keyFor } from "../../keys";
  import { useTable } from "../../table/connection.svelte";
  import { seatOf } from "../../table/seats/seats";
  import Icon from "../../ui/Icon.svelte";
  import Searchable from "../../ui/Searchable.svelte";
  import type { PackOffer } from "../../wire";
  import { holdings, playable } from "./library";
  import OutOfPlay from "./OutOfPlay.svelte";

  /** The referee, or with none the host, chooses this table's packs and takes up edits to them.
   * Where a guest referees, the host chooses which of the library's packs to share with them. */
  const table = useTable();
  const screen = $derived(table.screen!);
  const referee = $derived(seatOf(screen, "referee")?.person);
  const mine = $derived(referee ? referee === screen.me : screen.host);
  const sharing = $derived(screen.host && !mine);
  const route = $derived(sharing ? "/shared-packs" : "/packs");
  const guest = $derived(screen.people.find(({ id }) => id === referee)?.name);
  const edition = $derived(screen.pack);
  let offers = $state.raw<PackOffer[]>([]);
  let [failure, busy] = $state(["", false]);
  const used = $derived(offers.filter((offer) => offer.used).map(({ summary }) => summary.id));
  const edited = $derived(!sharing && offers.some((offer) => offer.edited));
  /** A large library's maps would bury its other packs. */
  const listed = $derived(
    offers.toSorted((a, b) => +(a.summary.only_maps && !a.used) - +(b.summary.only_maps && !b.used)),
  );

  async function load() {
    try {
      if (mine || sharing) offers = await table.fetch(route);
    } catch (error) {
      failure = explain(error);
    }
  }

  async function choose(packs: string[]) {
    [failure, busy] = ["", true];
    try {
      await call(`/tables/${table.id}${route}`, keyFor(table.id), { packs }, "PUT");
    } catch (error) {
      failure = explain(error);
    }
    await load();
    busy = false;
  }

  $effect(() => void (edition && load()));
</script>

<!-- Packs are edited in another tab. -->
<svelte:window onfocus={load} />

{#if mine || (sharing && offers.length)}
  <section class="stack" aria-label="Homebrew packs">
    <h3>Homebrew packs</h3>
    {#if sharing}
      <p class="faint">Tap a pack or a map to share it with {guest}, who can then see and play all of it.</p>
    {:else if !screen.host}
      <p class="faint">The host can share packs and maps with you, under Table.</p>
    {/if}
    <Searchable items={listed} nameOf={({ summary }) => summary.name} label="Search the packs and maps">
      {#snippet children(shown)}
        {#each shown as { summary, used: on, edited } (summary.id)}
          <button
            class="button"
            aria-pressed={on}
            disabled={busy || (!on && !playable(summary))}
            onclick={() => choose(on ? used.filter((id) => id !== summary.id) : [...used, summary.id])}
          >
            <Icon name={on ? "check-mark" : "spell-book"} />
            <span class="grow">
              <b>{summary.name}</b>
              <span class="faint">{summary.deleted ? "Deleted from the library" : holdings(summary)}</span>
              <OutOfPlay {summary} />
              {#if edited}<span class="good">Edited since this table took it</span>{/if}
            </span>
          </button>
        {/each}
      {/snippet}
    </Searchable>
    {#if edited}<p class="faint">Any change here takes up the edits too.</p>{/if}
    {#if failure}<p class="bad" role="alert">{failure}</p>{/if}
    <div class="row">
      {#if edited}<button class="button primary" disabled={busy} onclick={() => choose(used)}>
          Take up the edits
        </button>{/if}
      <a class="button" target="_blank" href={screen.host ? "/homebrew" : `/homebrew?table=${table.id}`}>
        <Icon name="cauldron" /> Make your own
      </a>
    </div>
  </section>
{/if}

<style>
  span span {
    display: block;
  }
  p {
    white-space: pre-line;
  }
</style>
