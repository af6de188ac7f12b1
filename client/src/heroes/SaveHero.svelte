<script lang="ts">
  import { warn } from "../notices.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { RosterEntry } from "../wire";
  import { attempt, fetched, keep, type AnyHero } from "./api";
  import HeroDownloads from "./HeroDownloads.svelte";

  /** This takes a Hero away from the table, as they stand. */
  let props: { game: string; hero: object; picture?: string } = $props();

  const hero = $derived(props.hero as AnyHero);
  let namesakes = $state.raw<RosterEntry[]>([]);
  let busy = $state(false);

  async function write(over?: RosterEntry) {
    namesakes = [];
    const kept = await keep(props.game, hero, over, props.picture);
    if (kept && kept !== "beside") warn(`${hero.name} is ${over ? "updated" : "kept"} in your roster.`);
  }

  /** Nobody is written over unasked. */
  async function begin() {
    busy = true;
    await attempt(async () => {
      const roster = await fetched<RosterEntry[]>(`/heroes/${props.game}/roster`);
      namesakes = roster.filter((entry) => entry.hero.name === hero.name);
      if (!namesakes.length) await write();
    });
    busy = false;
  }
</script>

<div class="row">
  <button class="button" disabled={busy} onclick={begin}><Icon name="bookmarklet" /> Keep in my roster</button>
  <HeroDownloads game={props.game} {hero} picture={props.picture} />
</div>

{#if namesakes.length}
  <Dialog title="{hero.name} is in your roster" icon="bookmarklet" close={() => (namesakes = [])}>
    {#each namesakes as entry (entry.id)}
      <button class="button primary" onclick={() => write(entry)}>Update {hero.name} (now {entry.title})</button>
    {/each}
    <button class="button" onclick={() => write()}>Keep both</button>
  </Dialog>
{/if}
