<script lang="ts">
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { ObjectiveView } from "../../wire";

  /** This line over the map says what the fight is for and how that stands. It opens the rule. */
  let { objective }: { objective: ObjectiveView } = $props();

  let open = $state(false);
</script>

<button onclick={() => (open = true)}>
  <Icon name={objective.icon} size="1.4em" />
  <span><b>{objective.name}:</b> {objective.status}</span>
</button>
{#if open}
  <Dialog title={objective.name} icon={objective.icon} close={() => (open = false)}><p>{objective.rule}</p></Dialog>
{/if}

<style>
  button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-height: 28px;
    padding: 2px 8px;
    border: 0;
    border-bottom: 3px solid #ffc933;
    background: var(--paper);
    color: var(--ink);
    font: inherit;
    font-size: 0.9rem;
    line-height: 1.15;
    text-align: left;
    cursor: pointer;
    outline-offset: -3px;
  }
</style>
