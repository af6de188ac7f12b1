<script lang="ts">
  import { cropIn, inside, SMALLEST, withCrop, type Crop } from "./crop";
  import { digestIn, loadPicture } from "./fetching";

  /** This lets a person place the circle that a picture's token shows. The id changes when they let go. */
  let { id, change }: { id: string; change: (id: string) => void } = $props();

  const STEPS: Record<string, number[]> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };
  const digest = $derived(digestIn(id));
  let url = $state("");
  $effect(() => loadPicture(digest, "small", (loaded) => (url = loaded)));
  let [width, height] = $state([0, 0]);
  let crop = $derived(cropIn(id));
  let image = $state<HTMLElement>();

  const move = (to: Partial<Crop>) => (crop = inside({ ...crop, ...to }, width, height));
  const settle = () => withCrop(id, crop) !== id && change(withCrop(id, crop));

  function drag(event: PointerEvent & { currentTarget: HTMLElement }) {
    if (event.type === "pointerdown") event.currentTarget.setPointerCapture(event.pointerId);
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const box = image!.getBoundingClientRect();
    move({ x: ((event.clientX - box.x) / box.width) * 1000, y: ((event.clientY - box.y) / box.height) * 1000 });
  }

  function nudge(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    move({ x: crop.x + step[0] * 25, y: crop.y + step[1] * 25 });
  }
</script>

{#if url}
  <button
    type="button"
    aria-label="The token's circle. Drag it, or move it with the arrow keys."
    onpointerdown={drag}
    onpointermove={drag}
    onpointerup={settle}
    onkeydown={nudge}
    onkeyup={({ key }) => key in STEPS && settle()}
  >
    <img src={url} alt="" draggable="false" bind:this={image} bind:naturalWidth={width} bind:naturalHeight={height} />
    {#if width}
      <i
        style:left="{crop.x / 10}%"
        style:top="{crop.y / 10}%"
        style:width="{((crop.size / 10) * Math.min(width, height)) / width}%"
      ></i>
    {/if}
  </button>
  <label class="row">
    Size of the circle
    <input
      class="grow"
      type="range"
      min={SMALLEST}
      max="1000"
      step="25"
      value={crop.size}
      oninput={({ currentTarget }) => move({ size: currentTarget.valueAsNumber })}
      onchange={settle}
    />
  </label>
{/if}

<style>
  button {
    position: relative;
    align-self: center;
    overflow: hidden;
    min-height: 0;
    padding: 0;
    border-radius: 8px;
    cursor: move;
    touch-action: none;
  }
  img {
    display: block;
    max-width: 100%;
    max-height: min(36dvh, 320px);
  }
  i {
    position: absolute;
    aspect-ratio: 1;
    border: 2px solid #fff;
    border-radius: 50%;
    box-shadow: 0 0 0 100vmax #0009;
    translate: -50% -50%;
  }
  input {
    padding: 0;
    accent-color: var(--accent);
  }
</style>
