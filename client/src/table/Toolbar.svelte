<script lang="ts">
  import { tick, type Snippet } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import TablePacks from "../homebrew/library/TablePacks.svelte";
  import { flipSound } from "../moments/sound";
  import { warn } from "../notices.svelte";
  import { preferences } from "../preferences.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import Loading from "../ui/Loading.svelte";
  import type { UndoOffer, Screen } from "../wire";
  import BarButton from "./BarButton.svelte";
  import { useTable } from "./connection.svelte";
  import ErrorNotice from "./ErrorNotice.svelte";
  import Journal from "./log/Journal.svelte";
  import Confirm from "./prompts/Confirm.svelte";
  import FormDialog from "./prompts/FormDialog.svelte";
  import { unsent } from "./prompts/unsent.svelte";
  import Invite from "./seats/Invite.svelte";
  import Seats from "./seats/Seats.svelte";
  import Welcome from "./seats/Welcome.svelte";
  import Settings from "./Settings.svelte";

  /** These are the buttons of the top bar, with the drawers' as `children`. A phone folds the rest into a Menu. */
  let { screen, children }: { screen: Screen; children: Snippet } = $props();

  const table = useTable();
  const ICONS = {
    Invite: "shaking-hands",
    Book: "bookmarklet",
    Journal: "quill-ink",
    Rules: "spell-book",
    Table: "round-table",
  };
  let open = $state<keyof typeof ICONS>();
  const roomy = new MediaQuery("min-width: 701px");
  let menu = $state(false);
  const speaker = $derived(preferences.sound ? "speaker" : "speaker-off");

  /** The Menu hands focus back to its button first, so that the next dialog does too. */
  async function pick(name: typeof open) {
    menu = false;
    await tick();
    open = name;
  }

  function undo(step: UndoOffer | null) {
    if (!step || step.barred) warn(step?.barred ?? "You have nothing to undo.");
    else table.send({ command: "undo", step: step.id });
  }
</script>

<nav aria-label="Table">
  <BarButton
    name="Undo"
    icon="anticlockwise-rotation"
    title={screen.undo && `Undo: ${screen.undo.label}`}
    aria-disabled={!screen.undo || !!screen.undo.barred}
    onclick={() => undo(screen.undo)}
  />
  {@render children()}
  {#if roomy.current}
    <hr />
    {#each Object.entries(ICONS) as [name, icon] (name)}
      <BarButton {name} {icon} aria-haspopup="dialog" onclick={() => (open = name as typeof open)} />
    {/each}
    <BarButton name="Sound" icon={speaker} aria-pressed={preferences.sound} onclick={flipSound} />
  {:else}
    <BarButton name="Menu" icon="hamburger-menu" aria-haspopup="dialog" onclick={() => (menu = true)} />
  {/if}
</nav>

{#if menu}
  <Dialog title={screen.title} sheet close={() => (menu = false)}>
    <div class="menu">
      {#each Object.entries(ICONS) as [name, icon] (name)}
        <button class="button" onclick={() => pick(name as typeof open)}>
          <Icon name={icon} size="1.8em" />{name}
        </button>
      {/each}
      <button class="button" aria-pressed={preferences.sound} onclick={flipSound}>
        <Icon name={speaker} size="1.8em" />Sound
      </button>
    </div>
  </Dialog>
{/if}
{#if open}
  <Dialog title={open} icon={ICONS[open]} wide={open !== "Invite" && open !== "Table"} close={() => (open = undefined)}>
    {#if open === "Invite"}
      <Invite />
    {:else if open === "Book"}
      {#await import("../book/Book.svelte")}
        <Loading text="Opening the book…" />
      {:then { default: Book }}
        <Book {screen} close={() => (open = undefined)} />
      {:catch}
        <p class="bad">The book could not be loaded. Reload the page.</p>
      {/await}
    {:else if open === "Journal"}
      <Journal {screen} close={() => (open = undefined)} />
    {:else if open === "Rules"}
      {#await import("../reference/Reference.svelte")}
        <Loading text="Opening the rules…" />
      {:then { default: Reference }}
        <Reference />
      {:catch}
        <p class="bad">The rules could not be loaded. Reload the page.</p>
      {/await}
    {:else}
      <Seats {screen} />
      <Settings {screen} />
      <TablePacks />
    {/if}
  </Dialog>
{/if}
{#if table.confirming}<Confirm confirming={table.confirming} />{/if}
{#if unsent.filling?.form.type === "try"}
  {#await import("./prompts/AttemptDialog.svelte") then { default: AttemptDialog }}
    <AttemptDialog bind:filling={unsent.filling} />
  {/await}
{:else if unsent.filling}<FormDialog bind:filling={unsent.filling} />{/if}
<Welcome {screen} />
<ErrorNotice {screen} undo={() => undo(screen.undo)} />

<style>
  nav {
    display: flex;
    flex: none;
    align-items: center;
  }
  hr {
    height: 26px;
    margin: 0 5px;
    border: 0;
    border-left: 1px solid var(--rule);
  }
  .menu {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.5rem, 1fr));
    gap: 8px;
  }
  .menu :global(.button) {
    flex-direction: column;
    gap: 4px;
    padding: 12px 4px 8px;
  }
  .menu :global(svg) {
    color: var(--accent);
  }
</style>
