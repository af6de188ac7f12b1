<script lang="ts">
  import { prefersReducedMotion } from "svelte/motion";
  import { aboveDialogs } from "../ui/aboveDialogs";
  import type { Motion } from "../wire";
  import { useTable } from "./connection.svelte";

  let { motion }: { motion: Motion } = $props();

  const table = useTable();
  const vote = (agree: boolean) => table.send({ command: "vote", proposal: motion.id, agree });

  const seconds = $derived(motion.seconds);

  // There is too little time to reach the button by Tab. An open dialog stays open.
  function objectOnEscape(event: KeyboardEvent) {
    if (event.key !== "Escape" || !motion.mine_to_vote) return;
    event.preventDefault();
    if (!event.repeat) vote(false);
  }

  /** A CSS animation would start again whenever a dialog opened or closed. */
  function runOut(bar: HTMLElement) {
    if (prefersReducedMotion.current) return;
    const running = bar.animate({ transform: "scaleX(0)" }, { duration: seconds * 1000, fill: "forwards" });
    return () => running.cancel();
  }
</script>

<svelte:window onkeydown={objectOnEscape} />

<section>
  <div class="row panel" role="group" aria-label="Proposal" popover="manual" {@attach aboveDialogs}>
    {#key motion.id}
      <p class="grow" role={motion.mine_to_vote ? "alert" : undefined}>
        {motion.by} proposes: <b>{motion.label}</b>
        {#if motion.mine_to_vote}<span class="spoken">Press Escape if you disagree.</span>{/if}
      </p>
    {/key}
    {#if motion.mine_to_vote}
      <button class="button primary" onclick={() => vote(true)}>Agree</button>
      <button class="button" aria-keyshortcuts="Escape" onclick={() => vote(false)}>Object</button>
    {:else}
      <span class="faint">It carries unless somebody objects.</span>
    {/if}
    {#key motion.id}<i {@attach runOut}></i>{/key}
  </div>
</section>

<style>
  div {
    position: fixed;
    inset: 60px 8px auto;
    z-index: 5;
    width: auto;
    max-width: 560px;
    color: inherit;
    margin: auto;
    overflow: hidden;
    border: 2px solid var(--accent);
  }
  i {
    position: absolute;
    inset: auto 0 0;
    height: 4px;
    background: var(--accent);
    transform-origin: left;
  }
</style>
