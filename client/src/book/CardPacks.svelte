<script lang="ts">
  import { onMount } from "svelte";
  import { explain } from "../api";
  import { hostKey, keyFor } from "../keys";
  import { useTable } from "../table/connection.svelte";
  import type { CardList, CardPack, Copied, Screen } from "../wire";
  import { fetched } from "./fetched.svelte";

  /** The referee keeps cards in a pack here, and brings a pack's cards into the book. */
  let { screen, back }: { screen: Screen; back: () => void } = $props();

  const table = useTable();
  const library = keyFor(table.id) === hostKey() ? "/homebrew" : `/homebrew?table=${table.id}`;
  let packs = $state.raw<CardPack[]>([]);
  // svelte-ignore state_referenced_locally
  let name = $state(screen.title);
  let words = $state("");
  let chosen = $state<string[]>([]);
  let [told, failure] = $state(["", ""]);
  let busy = false;
  const list = fetched<CardList>(() => `/cards?limit=30&q=${encodeURIComponent(words.slice(0, 200))}`);
  const counted = (count: number) => `${count.toLocaleString("en")} ${count === 1 ? "card" : "cards"}`;

  async function work(job: () => Promise<string> | string) {
    if (busy) return;
    [busy, told, failure] = [true, "", ""];
    try {
      told = await job();
      packs = await table.fetch("/card-packs");
    } catch (error) {
      failure = explain(error);
    }
    busy = false;
  }

  async function keep() {
    const { cards } = await table.fetch<Copied>("/card-packs", { name, cards: chosen.length ? chosen : null });
    return `Kept ${counted(cards)} in “${name}”.`;
  }

  async function bring(pack: CardPack) {
    const { cards, skipped } = await table.fetch<Copied>(`/card-packs/${pack.id}`, undefined, "POST");
    const left = skipped ? ` The book had ${counted(skipped)} already, counting deleted ones.` : "";
    return `Brought in ${counted(cards)}${cards ? ", hidden from the players" : ""}.${left}`;
  }

  onMount(() => void work(() => ""));
</script>

<div class="row">
  <button class="button" onclick={back}>‹ Back</button>
  <p class="grow good" role="status">{told}</p>
</div>
{#if failure}<p class="bad" role="alert">{failure}</p>{/if}
<h3>Bring cards in</h3>
{#each packs.filter((pack) => pack.cards) as pack (pack.id)}
  <p class="row">
    <span class="grow"><b>{pack.name}</b> <span class="faint">{counted(pack.cards)}</span></span>
    <button class="button" aria-label="Bring in {pack.name}" onclick={() => work(() => bring(pack))}>Bring in</button>
  </p>
{:else}
  <p class="faint">No pack that you can use has cards yet.</p>
{/each}
<h3>Keep cards for other tables</h3>
<form class="stack" onsubmit={(event) => (event.preventDefault(), work(keep))}>
  <label class="row">
    In the pack <input class="grow" list="card-packs" required maxlength="80" bind:value={name} />
  </label>
  <datalist id="card-packs">
    {#each packs.filter((pack) => pack.mine) as pack (pack.id)}<option value={pack.name}></option>{/each}
  </datalist>
  <details>
    <summary>Only some cards</summary>
    <div class="stack">
      <input
        type="search"
        aria-label="Find cards to keep"
        placeholder="Find cards"
        bind:value={words}
        onkeydown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      <div class="cards">
        {#each list.value?.cards ?? [] as { id, name } (id)}
          <label class="row choice">
            <input
              type="checkbox"
              checked={chosen.includes(id)}
              onchange={() => (chosen = chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id])}
            />
            <span class="grow">{name}</span>
          </label>
        {/each}
      </div>
    </div>
  </details>
  <p>
    <button class="button primary">
      Keep {chosen.length ? `${counted(chosen.length)} and those linked` : "the whole book"}
    </button>
  </p>
  <p class="faint">
    Both sides are kept. To give a pack to another referee, download it from
    <a href={library} target="_blank">Homebrew</a>.
  </p>
</form>

<style>
  .choice {
    min-height: 36px;
  }
</style>
