<script lang="ts">
  import { explain } from "../api";
  import { warn } from "../notices.svelte";
  import { useTable } from "../table/connection.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import PictureInput from "./PictureInput.svelte";

  /** This fills chosen people's screens with a `card`, or without one with a new picture or letter. */
  let { card }: { card?: { id: string; name: string } } = $props();

  const table = useTable();
  const DRAFT = `delve.letter.${table.id}`;
  const blank = () => ({ id: crypto.getRandomValues(new Uint32Array(3)).join("-"), name: "", text: "", picture: "" });
  let draft = $state(blank());
  let open = $state(false);
  let chosen = $state<string[]>([]);
  let busy = $state(false);
  let trouble = $state("");
  const others = $derived(table.screen!.people.filter(({ id }) => id !== table.screen!.me));
  const everybody = $derived(chosen.includes("*"));

  /** A letter that was begun and not sent is still there. */
  function begin() {
    [open, chosen, trouble] = [true, [], ""];
    draft = (!card && JSON.parse(localStorage.getItem(DRAFT) ?? "null")) || blank();
  }
  $effect(() => void (open && !card && localStorage.setItem(DRAFT, JSON.stringify(draft))));

  function toggle(person: string) {
    const now = everybody ? others.map(({ id }) => id) : chosen;
    chosen = now.includes(person) ? now.filter((other) => other !== person) : [...now, person];
  }

  async function show() {
    if (!chosen.length) return void (trouble = "Choose who is shown it.");
    busy = true;
    try {
      await table.fetch("/handouts", { ...draft, to: chosen, card: card?.id ?? "" });
      const names = others.filter(({ id }) => chosen.includes(id)).map(({ name }) => name);
      warn(`Shown to ${everybody ? "everybody" : new Intl.ListFormat("en").format(names)}.`);
      open = false;
      if (!card) localStorage.removeItem(DRAFT);
    } catch (error) {
      trouble = explain(error);
    }
    busy = false;
  }
</script>

<button class="button" onclick={begin}><Icon name="envelope" /> Show to…</button>

{#if open}
  <Dialog
    title={card ? `Show ${card.name}` : "Show a picture or a letter"}
    icon="envelope"
    close={() => (open = false)}
  >
    {#if card}
      <p class="faint">Its name, picture and public side fill their screens. The secret side stays closed.</p>
    {:else}
      <PictureInput bind:id={draft.picture} bind:busy />
      <label class="field">Letter <textarea rows="4" bind:value={draft.text}></textarea></label>
      <label class="field">Title (optional) <input maxlength="80" bind:value={draft.name} /></label>
    {/if}
    <div class="row" role="group" aria-label="Show to">
      <b>To</b>
      <button class="button" aria-pressed={everybody} onclick={() => (chosen = everybody ? [] : ["*"])}>
        Everybody
      </button>
      {#each others as { id, name, present } (id)}
        <button class="button" aria-pressed={everybody || chosen.includes(id)} onclick={() => toggle(id)}>
          {name}{present ? "" : " (away)"}
        </button>
      {/each}
    </div>
    {#if trouble}<p class="bad" role="alert">{trouble}</p>{/if}
    <div class="row"><button class="button primary" disabled={busy} onclick={show}>Show it</button></div>
  </Dialog>
{/if}
