<script lang="ts">
  import { warn } from "../notices.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { Backstep, Screen } from "../wire";
  import Chronicle from "./Chronicle.svelte";
  import { useTable } from "./connection.svelte";
  import Invite from "./Invite.svelte";
  import Seats from "./Seats.svelte";
  import Settings from "./Settings.svelte";

  let { screen }: { screen: Screen } = $props();

  const table = useTable();
  const ICONS = { Invite: "shaking-hands", Chronicle: "open-book", Table: "round-table" };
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
  <Dialog title={open} icon={ICONS[open]} wide={open === "Chronicle"} close={() => (open = undefined)}>
    {#if open === "Invite"}
      <Invite />
    {:else if open === "Chronicle"}
      <Chronicle />
    {:else}
      <Seats {screen} />
      <Settings {screen} />
    {/if}
  </Dialog>
{/if}

<style>
  nav {
    flex-wrap: nowrap;
  }
  @media (max-width: 1180px) {
    nav {
      gap: 3px;
    }
    span {
      font-size: 0.62rem;
      line-height: 1;
    }
    .button {
      flex-direction: column;
      justify-content: center;
      gap: 1px;
      min-width: 40px;
      padding: 2px 3px;
    }
  }
</style>
