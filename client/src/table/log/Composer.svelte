<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Screen } from "../../wire";
  import { useTable } from "../connection.svelte";
  import { isReferee } from "../seats/seats";
  import SpeakerName from "./SpeakerName.svelte";

  /** This is the one box for all that is said. `children` are the log's own controls, which share its row. */
  let { screen, sent, children }: { screen: Screen; sent: () => void; children: Snippet } = $props();

  /** With `to` null a line is for everyone, and with nobody in it for its writer alone. */
  type Draft = { text: string; to: string[] | null; several: boolean; voice: string; other: string };

  const table = useTable();
  const KEPT = `delve.composer.${table.id}`;
  const BLANK: Draft = { text: "", to: null, several: false, voice: "me", other: "" };
  // The words are kept with their audience, so a reload cannot turn a whisper into a shout.
  const draft: Draft = $state({ ...BLANK, ...JSON.parse(sessionStorage.getItem(KEPT) ?? "{}") });
  $effect(() => sessionStorage.setItem(KEPT, JSON.stringify(draft)));
  let box: HTMLTextAreaElement;

  const referee = $derived(isReferee(screen));
  const others = $derived(screen.people.filter(({ id }) => id !== screen.me));
  const heroes = $derived(
    screen.chairs.filter((seat) => seat.kind === "player" && !seat.empty && seat.person === screen.me),
  );
  const lately = $derived(referee ? table.lines.filter(({ by, person }) => by && person === screen.me) : []);
  const names = $derived([
    ...new Set([...heroes.map(({ name }) => name), ...lately.flatMap(({ speaker }) => speaker || []).reverse()]),
  ]);
  const voices: Record<string, string> = $derived({
    me: "As myself",
    ...(referee && { narrator: "As narrator" }),
    ...Object.fromEntries(names.slice(0, 12).map((name) => [`=${name}`, `As ${name}`])),
    ...(referee && { other: "As somebody else…" }),
  });
  const voice = $derived(draft.voice in voices ? draft.voice : "me");
  const audience = $derived(!draft.to ? "everyone" : draft.several ? "several" : (draft.to[0] ?? "me"));

  function address(choice: string) {
    draft.several = choice === "several";
    draft.to = choice === "everyone" ? null : choice === "me" ? [] : draft.several ? (draft.to ?? []) : [choice];
  }

  export function replyTo(people: string[]) {
    draft.to = people.filter((id) => id !== screen.me);
    draft.several = draft.to.length > 1;
    box.focus();
  }

  async function say(event: Event) {
    event.preventDefault();
    const { text, to, other } = $state.snapshot(draft);
    if (!text.trim()) return;
    const speaker = voice === "other" ? other : voice.startsWith("=") ? voice.slice(1) : "";
    const narrate = voice === "narrator" || (voice === "other" && !other.trim());
    draft.text = "";
    sent();
    if (await table.send({ command: "say", text, to, speaker, narrate })) return;
    // The words come back with their audience, whatever has been picked meanwhile.
    draft.text = draft.text ? `${text}\n${draft.text}` : text;
    if (to) [draft.to, draft.several] = [to, to.length > 1];
  }

  /** A keyboard on the screen has no Shift+Enter, so there Enter starts a new line. */
  function sendOnEnter(event: KeyboardEvent) {
    const onScreen = !event.code || (visualViewport?.scale === 1 && visualViewport.height < innerHeight - 150);
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing && !onScreen) say(event);
  }
</script>

<form class={{ private: draft.to }} onsubmit={say}>
  <div class="row pickers">
    {#if Object.keys(voices).length > 1}
      <select aria-label="Speak as" bind:value={() => voice, (choice) => (draft.voice = choice)}>
        {#each Object.entries(voices) as [value, label] (value)}<option {value}>{label}</option>{/each}
      </select>
    {/if}
    <select class="audience" aria-label="Who hears" bind:value={() => audience, address}>
      <option value="everyone">To everyone</option>
      {#each others as { id, name } (id)}<option value={id}>To {name}</option>{/each}
      {#if others.length > 1}<option value="several">To several…</option>{/if}
      <option value="me">Only me</option>
    </select>
    {@render children()}
  </div>
  {#if voice === "other"}<SpeakerName bind:name={draft.other} />{/if}
  {#if draft.to && draft.several}
    <div class="row several" role="group" aria-label="Whisper to">
      {#each others as { id, name } (id)}
        <label class="row"><input type="checkbox" value={id} bind:group={draft.to} />{name}</label>
      {/each}
    </div>
  {/if}
  <div class="row words">
    <textarea
      class="grow"
      aria-label="Chat"
      placeholder={!draft.to ? "Chat, /roll d6, or /w" : draft.to.length ? "A whisper" : "A private note"}
      rows={Math.min(4, Math.max(draft.text.split("\n").length, Math.ceil(draft.text.length / 40)))}
      maxlength="4000"
      onkeydown={sendOnEnter}
      bind:this={box}
      bind:value={draft.text}></textarea>
    <button class="button">Send</button>
  </div>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }
  .pickers,
  .words {
    flex-wrap: nowrap;
    gap: 4px;
  }
  .words {
    align-items: end;
  }
  .pickers select,
  .pickers :global(.button) {
    min-height: 32px;
    padding: 2px 6px;
    font-size: 0.88rem;
  }
  select {
    flex: 1;
    width: 0;
    text-overflow: ellipsis;
  }
  .several {
    gap: 0 10px;
    max-height: 64px;
    overflow-y: auto;
  }
  label {
    gap: 2px;
    min-height: 30px;
  }
  textarea {
    resize: none;
  }
  .private :is(textarea, .audience) {
    border: 1px dashed var(--bad);
    border-left: 3px solid var(--bad);
  }
</style>
