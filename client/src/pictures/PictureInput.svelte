<script lang="ts">
  import { onMount } from "svelte";
  import { explain } from "../api";
  import { frontmost } from "../ui/aboveDialogs";
  import Icon from "../ui/Icon.svelte";
  import Cropper from "./Cropper.svelte";
  import { pastedFile, upload } from "./fetching";
  import Picture from "./Picture.svelte";

  /**
   * This takes a picture that is chosen, photographed, pasted or dropped anywhere in its dialog, and gives back its id.
   * With `round`, a person also places its token's circle. `busy` is true while a picture is on its way, and `path`
   * sends it somewhere other than this table. `first` is a file that it begins by taking.
   */
  type Props = {
    id?: string;
    round?: boolean;
    busy?: boolean;
    path?: string;
    first?: File;
    onchange?: (id: string) => void;
  };
  let { id = $bindable(), round = false, busy = $bindable(), path, first, onchange }: Props = $props();

  let trouble = $state("");
  let over = $state(false);
  let chooser = $state<HTMLInputElement>();
  let camera = $state<HTMLInputElement>();
  let latest: File | undefined;

  function change(to: string) {
    id = to;
    onchange?.(to);
  }

  async function take(file?: File) {
    if (!file) return;
    [latest, busy, trouble] = [file, true, ""];
    try {
      const kept = await upload(file, path);
      if (latest === file) change(kept);
    } catch (error) {
      if (latest === file) trouble = explain(error);
    }
    if (latest === file) busy = false;
  }

  onMount(() => void take(first));

  async function chosen({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    await take(input.files?.[0]);
    input.value = "";
  }

  const inFront = () => frontmost() === (chooser?.closest("dialog") ?? document.body);

  function handed(event: Event, file?: File) {
    over = false;
    if (!file || !inFront()) return;
    event.preventDefault();
    take(file);
  }

  function draggedOver(event: DragEvent) {
    over = inFront() && !!event.dataTransfer?.types.includes("Files");
    if (over) event.preventDefault();
  }
</script>

<svelte:document
  onpaste={(event) => handed(event, pastedFile(event))}
  ondragover={draggedOver}
  ondragleave={() => (over = false)}
  ondrop={(event) => handed(event, event.dataTransfer?.files[0])}
/>

<div class={["stack", "zone", { over }]} role="group" aria-label="Picture" data-takes-pictures>
  {#if id && round}
    <Cropper {id} {change} />
  {:else if id}
    <Picture {id} alt="The chosen picture" />
  {/if}
  <div class="row">
    <button type="button" class="button" aria-busy={busy} onclick={() => chooser?.click()}>
      <Icon name="wood-frame" />
      {id ? "Another picture" : "Choose a picture"}
    </button>
    <button type="button" class="button touch" onclick={() => camera?.click()}>
      <Icon name="photo-camera" /> Take a photo
    </button>
    {#if id}<button type="button" class="button" onclick={() => change("")}>Remove picture</button>{/if}
    <span class="faint" role="status">
      {#if busy}Sending the picture…{:else}<span class="mouse">or paste or drop one here</span>{/if}
    </span>
  </div>
  {#if trouble}<p class="bad" role="alert">{trouble}</p>{/if}
  <input type="file" hidden accept="image/*,.heic,.heif" bind:this={chooser} onchange={chosen} />
  <input type="file" hidden accept="image/*" capture="environment" bind:this={camera} onchange={chosen} />
</div>

<style>
  .zone {
    --picture-height: min(30dvh, 240px);
    padding: 8px;
    border: 2px dashed var(--rule);
    border-radius: 10px;
  }
  .over {
    border-color: var(--accent);
    background: var(--glow);
  }
  .row {
    justify-content: center;
  }
  @media (pointer: coarse) {
    .mouse {
      display: none;
    }
  }
  @media not (pointer: coarse) {
    .touch {
      display: none;
    }
  }
</style>
