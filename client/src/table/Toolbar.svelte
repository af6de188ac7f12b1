<script lang="ts">
  import TablePacks from "../homebrew/TablePacks.svelte";
  import { warn } from "../notices.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import Loading from "../ui/Loading.svelte";
  import type { Backstep, Screen } from "../wire";
  import Confirm from "./Confirm.svelte";
  import { useTable } from "./connection.svelte";
  import FormDialog from "./FormDialog.svelte";
  import Invite from "./Invite.svelte";
  import Journal from "./Journal.svelte";
  import Seats from "./Seats.svelte";
  import Settings from "./Settings.svelte";
  import Trouble from "./Trouble.svelte";
  import { unsent } from "./unsent.svelte";
  import Welcome from "./Welcome.svelte";

  let { screen }: { screen: Screen } = $props();

  const table = useTable();
  const ICONS = {
    Invite: "shaking-hands",
    Journal: "quill-ink",
    Rules: "spell-book",
    Table: "round-table",
  };
  let open = $state<keyof typeof ICONS>();

  function undo(step: Backstep | null) {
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
  <Dialog
    title={open}
    icon={ICONS[open]}
    wide={open === "Journal" || open === "Rules"}
    close={() => (open = undefined)}
  >
    {#if open === "Invite"}
      <Invite />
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
{#if unsent.filling}<FormDialog bind:filling={unsent.filling} />{/if}
<Welcome {screen} />
<Trouble {screen} undo={() => undo(screen.undo)} />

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
