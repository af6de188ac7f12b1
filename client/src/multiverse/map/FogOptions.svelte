<script lang="ts">
  /** These choose how much a stroke of the fog brush covers. */
  let { nib = $bindable(), all }: { nib: "wide" | "box"; all: () => void } = $props();
</script>

<button class="button" aria-pressed={nib === "wide"} onclick={() => (nib = "wide")}>Brush</button>
<button class="button" aria-pressed={nib === "box"} onclick={() => (nib = "box")}>Box</button>
<button class="button" onclick={all}>Everything</button>
