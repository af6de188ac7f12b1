<script lang="ts">
  import TablePacks from "../homebrew/library/TablePacks.svelte";
  import { warn } from "../notices.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import Loading from "../ui/Loading.svelte";
  import type { UndoOffer, Screen } from "../wire";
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

  let { screen }: { screen: Screen } = $props();

  const table = useTable();
  const ICONS = {
    Invite: "shaking-hands",
    Book: "bookmarklet",
    Journal: "quill-ink",
    Rules: "spell-book",
    Table: "round-table",
  };
  let open = $state<keyof typeof ICONS>();

  function undo(step: UndoOffer | null) {
    if (!step || step.barred) warn(step?.barred ?? "You have nothing to undo.");
    else table.send({ command: "undo", step: step.id });
  }
</script>

<nav class="row" aria-label="Table">
  <button
    class="button"
    aria-label="Undo"
    title={screen.undo && `Undo: ${screen.undo.label}`}
    aria-disabled={!screen.undo || !!screen.undo.barred}
    onclick={() => undo(screen.undo)}
  >
    <Icon name="anticlockwise-rotation" /><span>Undo</span>
  </button>
  {#each Object.entries(ICONS) as [name, icon] (name)}
    <button class="button" aria-label={name} onclick={() => (open = name as typeof open)}>
      <Icon name={icon} /><span>{name}</span>
    </button>
  {/each}
</nav>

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
      <Journal {screen} />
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
    flex-wrap: nowrap;
  }
  @media (max-width: 1180px) {
    nav {
      gap: 2px;
    }
    span {
      font-size: 0.68rem;
      line-height: 1;
    }
    .button {
      flex-direction: column;
      justify-content: center;
      gap: 1px;
      min-width: 40px;
      padding: 2px;
    }
  }
</style>
