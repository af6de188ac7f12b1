<script lang="ts">
  import type { Wishes } from "./upload";

  /** This asks what to make of a One Page Dungeon. */
  type Props = { name: string; busy: boolean; done: (wishes: Wishes) => void; cancel: () => void };
  let { name, busy, done, cancel }: Props = $props();

  const GAMES = { multiverse: "A Multiverse site", adventurers: "An Adventurer's Guide dungeon" };
  let [game, stock, heroes, level] = $state(["multiverse", false, 4, 1]);
  const sized = $derived(stock && game === "multiverse");

  function submit(event: Event) {
    event.preventDefault();
    if (!busy) done(sized ? { game, stock, heroes, level } : { game, stock });
  }
</script>

<form class="panel stack" onsubmit={submit}>
  <h2>{name} is a One Page Dungeon</h2>
  <div class="row" role="radiogroup" aria-label="Import it as">
    {#each Object.entries(GAMES) as [value, label] (value)}
      <label class="button"><input type="radio" name="game" {value} bind:group={game} /> {label}</label>
    {/each}
  </div>
  <label class="row"><input type="checkbox" bind:checked={stock} /> Stock it with foes, traps and treasure</label>
  {#if sized}
    <div class="row">
      <label class="field">Heroes <input type="number" required min="1" max="6" bind:value={heroes} /></label>
      <label class="field">Their level <input type="number" required min="1" max="5" bind:value={level} /></label>
    </div>
  {:else if stock}
    <p class="faint">Each room is sized for the party as it comes in.</p>
  {/if}
  <div class="row">
    <button class="button primary" aria-disabled={busy}><b>Import the dungeon</b></button>
    <button type="button" class="button" onclick={cancel}>Cancel</button>
  </div>
</form>

<style>
  h2 {
    overflow-wrap: anywhere;
  }
</style>
