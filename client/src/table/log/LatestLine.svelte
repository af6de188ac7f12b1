<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import type { Screen } from "../../wire";
  import { useTable } from "../connection.svelte";
  import { useDrawers } from "../drawers.svelte";
  import { wordsOf } from "./words";

  /**
   * This shows the newest line of the story or chat, unless the screen says it already. A tap opens the story. On a
   * television it is `alone` with the stage. Whatever tells a line in another form has `data-tells`, with that
   * line's words or what it closes.
   */
  let { screen, alone }: { screen: Screen; alone: boolean } = $props();

  const [table, drawers] = [useTable(), useDrawers()];
  const line = $derived(table.lines.findLast((line) => line.tone !== "aside" && (line.text || line.speaker)));
  const words = $derived(line ? wordsOf(line) : "");

  let said = $state(false);
  function look() {
    const places = [...document.querySelectorAll<HTMLElement>(alone ? ".table > main" : ".table > :is(main, .moves)")];
    // A closing remark in brackets, such as the size of a room, does not make a line new.
    const opening = words.replace(/ \([^(]*\)$/, "").slice(0, 60);
    const spelled = (place: HTMLElement) => place.textContent.includes(opening) && place.innerText.includes(opening);
    const shown = (place: HTMLElement) =>
      [...place.querySelectorAll<HTMLElement>("[data-tells]")].some(
        ({ dataset }) => dataset.tells === words || dataset.tells === line?.closes,
      );
    said = !!opening && places.some((place) => spelled(place) || shown(place));
  }
  $effect(() => void (screen && look()));
</script>

<svelte:window onclick={() => said && setTimeout(look)} />

<div class="latest">
  {#if line && !said && !drawers.isOpen("Story")}
    {#key line.n}
      <span class={line.tone}>
        <Icon name={line.icon} size="1em" />
        {#if line.private || line.tone === "secret"}<b>Secret:</b>{/if}
        {#if line.speaker}<b>{line.speaker}{words ? ":" : ""}</b>{/if}
        {words}
      </span>
    {/key}
  {:else if !line && !drawers.isOpen("Story")}
    <i class="faint">Say hello…</i>
  {:else}
    <svg viewBox="0 0 120 8" aria-hidden="true"><path d="M0 4h50m20 0h50M60 1l3 3-3 3-3-3z" /></svg>
  {/if}
  <button aria-label="Read the latest lines" aria-controls="drawer-Story" onclick={() => drawers.set("Story", true)}
  ></button>
</div>

<style>
  .latest {
    position: relative;
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    padding: 0 10px;
    font-family: var(--book);
    text-align: center;
  }
  button {
    position: absolute;
    inset: 0;
    outline-offset: -2px;
  }
  span {
    display: -webkit-box;
    overflow: hidden;
    animation: appear 0.3s;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--lines);
    line-clamp: var(--lines);
  }
  .latest > svg {
    width: 120px;
    fill: var(--rule);
    stroke: var(--rule);
  }
</style>
