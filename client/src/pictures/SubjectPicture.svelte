<script lang="ts">
  import { untrack } from "svelte";
  import { explain } from "../api";
  import { useTable } from "../table/connection.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import PictureInput from "./PictureInput.svelte";
  import { SCENE, type Subject } from "./subjects.svelte";

  /** This changes the picture of something in view. Nobody else sees the new one until it is saved. */
  let { subject, file, close }: { subject: Subject; file?: File; close: () => void } = $props();

  const table = useTable();
  let id = $state(untrack(() => table.screen?.pictures?.[subject.id] ?? ""));
  let busy = $state(false);
  let trouble = $state("");
  // The party may move on while this is open, and the picture is not for the place that they come to.
  const wanted = untrack(() => ({ subject: subject.id, name: subject.name }));

  async function save() {
    try {
      await table.fetch("/pictures", { ...wanted, picture: id }, "PUT");
      close();
    } catch (error) {
      trouble = explain(error);
    }
  }
</script>

<Dialog title="Picture of {subject.name}" icon="wood-frame" {close}>
  <PictureInput bind:id bind:busy round={subject.id !== SCENE} first={file} />
  {#if !subject.role}<p class="faint">It is kept on the card of that name in the book.</p>{/if}
  {#if trouble}<p class="bad" role="alert">{trouble}</p>{/if}
  <div class="row"><button class="button primary" disabled={busy} onclick={save}>Save</button></div>
</Dialog>
