<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import type { ReadCard } from "../wire";
  import { KINDS } from "./kinds";

  /** This is one card of a reading, which can be corrected or left out. `names` are those of linked cards, by id. */
  type Props = { card: ReadCard; chosen: boolean; names: Record<string, string> };
  let { card = $bindable(), chosen = $bindable(), names }: Props = $props();

  const STATUS = {
    new: "",
    changed: "Changes the card in the book.",
    same: "Already in the book.",
    deleted: "You deleted this card. Keeping it brings it back.",
  };
  let correcting = $state(false);
  const links = $derived([...card.links, ...card.secret_links].sort());
  const listed = (ids: string[]) => ids.map((id) => names[id]).join(", ");

  function hideLink(id: string, hidden: boolean) {
    const [open, secret] = [card.links, card.secret_links].map((ids) => ids.filter((other) => other !== id));
    [card.links, card.secret_links] = hidden ? [open, [...secret, id]] : [[...open, id], secret];
  }

  function hideText() {
    [card.text, card.secret] = ["", `${card.text}\n\n${card.secret}`.trim()];
  }
</script>

<li class="stack" aria-label={card.name}>
  <div class="row">
    <label class="row grow">
      <input type="checkbox" aria-label="Keep {card.name}" bind:checked={chosen} />
      <b class="story grow">{card.name}</b>
    </label>
    <select aria-label="Kind of {card.name}" bind:value={card.kind}>
      {#each Object.entries(KINDS) as [value, { name }] (value)}<option {value}>{name}</option>{/each}
      <option value="handout">Handout</option>
    </select>
    <button
      class="button"
      aria-expanded={correcting}
      aria-label="Correct {card.name}"
      onclick={() => (correcting = !correcting)}
    >
      Correct
    </button>
  </div>
  {#if card.status && card.status !== "new"}
    <p class="faint">
      {STATUS[card.status]}
      {card.shown && card.status !== "same" ? "Players can already read it." : ""}
    </p>
  {/if}
  {#if card.why_not_keep}<p class="bad">{card.why_not_keep} Correct it, or leave it out.</p>{/if}
  {#if correcting}
    <label class="field">Name <input bind:value={card.name} /></label>
    <label class="field">Public side <textarea rows="4" bind:value={card.text}></textarea></label>
    <p><button class="button" disabled={!card.text} onclick={hideText}>Move it all to the secret side</button></p>
    <label class="field">Secret side <textarea rows="4" bind:value={card.secret}></textarea></label>
    {#if card.kind === "place" || card.rumors.length}
      <label class="field">
        Rumors, one a line
        <textarea rows="3" bind:value={() => card.rumors.join("\n"), (text) => (card.rumors = text.split("\n"))}
        ></textarea>
      </label>
    {/if}
    {#each links as id (id)}
      <label class="row">
        <input type="checkbox" bind:checked={() => card.secret_links.includes(id), (hidden) => hideLink(id, hidden)} />
        The link to {names[id]} is secret
      </label>
    {/each}
  {:else}
    {#if card.text}<p class="story words">{card.text}</p>{/if}
    {#each card.rumors.filter(Boolean) as rumor, index (index)}<p class="story"><b>Rumor:</b> {rumor}</p>{/each}
    {#if card.links.length}<p class="faint">Linked to {listed(card.links)}</p>{/if}
    {#if card.secret || card.secret_links.length}
      <div class="secret">
        <p class="faint"><Icon name="sight-disabled" /> Secret: only you read this</p>
        <p class="story words">{card.secret}</p>
        {#if card.secret_links.length}<p class="faint">Linked to {listed(card.secret_links)}</p>{/if}
      </div>
    {/if}
  {/if}
</li>

<style>
  li {
    gap: 4px;
    padding: 10px 0;
    border-top: 1px solid var(--rule);
  }
  label.grow {
    flex-wrap: nowrap;
    min-width: 8em;
    font-size: 1.15rem;
  }
  .words {
    white-space: pre-wrap;
  }
  .secret {
    padding: 6px 10px;
    border: 1px dashed var(--accent);
    border-radius: 8px;
    background: var(--page);
  }
</style>
