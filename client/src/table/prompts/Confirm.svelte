<script lang="ts">
  import Dialog from "../../ui/Dialog.svelte";
  import { useTable, type Confirming } from "../connection.svelte";

  /** This asks before an answer that cannot be taken back is sent. */
  let { confirming }: { confirming: Confirming } = $props();

  const table = useTable();
  const { question, button } = $derived(confirming.offer);

  $effect(() => {
    if (!table.screen?.questions.some(({ id }) => id === question.id)) confirming.settle(false);
  });

  /** Enter confirms only the table's own likely step. Otherwise the dialog's Close has the focus. */
  function focusIfLikely(yes: HTMLElement) {
    if (button.suggested) queueMicrotask(() => yes.focus());
  }
</script>

<Dialog title="Are you sure?" icon={button.icon} close={() => confirming.settle(false)}>
  <p>{button.warning}</p>
  <div class="cards">
    <button
      class={["button", { primary: button.suggested }]}
      onclick={() => confirming.settle(true)}
      {@attach focusIfLikely}
    >
      <b>Yes: {button.label}</b>
    </button>
    <button class={["button", { primary: !button.suggested }]} onclick={() => confirming.settle(false)}>
      <b>Not yet</b>
    </button>
  </div>
</Dialog>
