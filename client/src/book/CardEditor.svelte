<script lang="ts">
  import { explain } from "../api";
  import PictureInput from "../pictures/PictureInput.svelte";
  import { useTable } from "../table/connection.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { CardSource, CardView } from "../wire";
  import CardRules from "./CardRules.svelte";
  import { changes, clashes, type Draft } from "./drafts";
  import { fetched } from "./fetched.svelte";
  import { KIND_IDS, KINDS } from "./kinds";
  import LinkPicker from "./LinkPicker.svelte";

  /** `done` is given the card's id once it is saved, and nothing if the writing is given up. */
  type Props = { draft: Draft; secrets: boolean; done: (id?: string) => void };
  let { draft = $bindable(), secrets, done }: Props = $props();

  const table = useTable();
  const PARTS: Partial<Record<keyof CardSource, string>> = {
    text: "public side",
    secret: "secret side",
    secret_links: "secret links",
  };
  let failure = $state("");
  // A new card's save may have arrived although its reply did not.
  const latest = fetched<CardView>(() => (draft.base.version || failure ? `/cards/${draft.id}` : ""));
  let saving = $state(false);
  const saved = $derived(latest.value?.source);
  const clashing = $derived(saved && !saving ? clashes(draft, saved) : []);
  let tags = $state(draft.card.tags.join(", "));
  let uploading = $state(false);
  let leaving = $state(false);

  /** Only the changed parts are sent, so a change made meanwhile to another part stands. */
  async function save(over = false) {
    if (saving || uploading) return;
    if (clashing.length && !over) return (failure = "Choose which of the two versions to keep.");
    const { id, card, base } = $state.snapshot(draft) as Draft;
    const { version } = saved ?? base;
    const change = version ? { ...changes(card, base), version } : card;
    saving = true;
    try {
      await table.fetch(`/cards/${id}`, change, "PUT");
      done(id);
    } catch (error) {
      [failure, saving] = [explain(error), false];
    }
  }

  function keepBoth() {
    for (const part of clashing)
      if (part === "text" || part === "secret") draft.card[part] = `${saved![part]}\n\n${draft.card[part]}`;
    save(true);
  }

  function cancel() {
    if (leaving || !Object.keys(changes(draft.card, draft.base)).length) done();
    else leaving = true;
  }
</script>

<form class="stack" aria-label="Card" onsubmit={(event) => (event.preventDefault(), save())}>
  <div class="row sideways" role="group" aria-label="Kind">
    {#each KIND_IDS as kind (kind)}
      <button
        type="button"
        class="button"
        aria-pressed={draft.card.kind === kind}
        onclick={() => (draft.card.kind = kind)}
      >
        <Icon name={KINDS[kind].icon} />
        {KINDS[kind].name}
      </button>
    {/each}
  </div>
  <label class="field">
    <b>Name</b>
    <input class="story" data-first required maxlength="80" bind:value={draft.card.name} />
  </label>
  <div class="cards">
    <label class="field">
      <b>Public side</b>
      <textarea
        class="story"
        rows="5"
        maxlength="20000"
        placeholder="What the players read. **Bold**, lists and [[Another card]] work."
        bind:value={draft.card.text}></textarea>
    </label>
    {#if secrets}
      <label class="field">
        <b><Icon name="sight-disabled" /> Secret side</b>
        <textarea
          class="story secret"
          rows="5"
          maxlength="20000"
          placeholder="What only you know."
          bind:value={draft.card.secret}></textarea>
      </label>
    {/if}
  </div>
  <PictureInput
    bind:id={draft.card.picture}
    bind:busy={uploading}
    round={draft.card.kind === "person" || draft.card.kind === "creature"}
  />
  {#if secrets}<CardRules bind:card={draft.card} />{/if}
  <LinkPicker bind:draft {secrets} />
  {#if secrets}
    <label class="field">
      <b>Tags</b>
      <input
        placeholder="Your own words to search by, with commas between"
        bind:value={tags}
        oninput={({ currentTarget }) => (draft.card.tags = currentTarget.value.split(/\s*,\s*/).filter(Boolean))}
      />
    </label>
  {/if}
  <div class="stack foot">
    {#if saved && clashing.length}
      <div class="clash" role="alert">
        <p class="bad">This card was changed somewhere else meanwhile.</p>
        {#each clashing as part (part)}
          {const words = $derived(part === "name" || part === "text" || part === "secret")}
          <p>
            Its {PARTS[part] ?? part}{words ? " now says:" : " changed."}
            {#if words}<i>{saved[part]}</i>{/if}
          </p>
        {/each}
      </div>
    {:else if failure || latest.failure}
      <p class="bad" role="alert">{failure || latest.failure}</p>
    {/if}
    <p class="row">
      {#if !clashing.length}
        <button class="button primary" aria-disabled={uploading}>Save</button>
      {:else}
        {#if clashing.includes("text") || clashing.includes("secret")}
          <button type="button" class="button primary" onclick={keepBoth}>Keep both</button>
        {/if}
        <button type="button" class="button" onclick={() => save(true)}>Replace it</button>
      {/if}
      <button type="button" class={["button", { bad: leaving }]} onclick={cancel} onblur={() => (leaving = false)}>
        {leaving ? "Discard what I typed" : "Cancel"}
      </button>
    </p>
  </div>
</form>

<style>
  .secret {
    border: 1px dashed var(--accent);
    background: var(--page);
  }
  .foot {
    position: sticky;
    bottom: 0;
    margin-bottom: -16px;
    padding: 8px 0 12px;
    border-top: 1px solid var(--rule);
    background: var(--paper);
  }
  form :global(:is(input, textarea, button)) {
    scroll-margin-bottom: 70px;
  }
  .clash {
    max-height: 25dvh;
    overflow-y: auto;
  }
  .clash i {
    white-space: pre-wrap;
  }
</style>
