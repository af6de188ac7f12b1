<script lang="ts">
  import { warn } from "../notices.svelte";

  // A table on a phone's home screen has no address bar, and on an iPhone it has none of the browser's keys.
  let pasted = $state("");

  function open(event: SubmitEvent) {
    event.preventDefault();
    const link = pasted.split(/\s+/).find((word) => word.startsWith(`${location.origin}/`));
    if (link) location.href = link;
    else warn(`That is not a link to this table. It should begin with ${location.origin}.`);
  }
</script>

<form class="panel stack" onsubmit={open}>
  <div class="row">
    <input class="grow" aria-label="Seat link or invitation" placeholder="Paste a link" bind:value={pasted} />
    <button class="button">Open</button>
  </div>
  <p class="faint">Is a table missing? Open it in your browser, and copy “Link to my seat” from Invite.</p>
</form>
