<script lang="ts">
  import type { Motion } from "../wire";
  import { useTable } from "./connection.svelte";

  let { motion }: { motion: Motion } = $props();

  const table = useTable();
  const vote = (agree: boolean) => table.send({ command: "vote", proposal: motion.id, agree });

  // There is too little time to reach the button by Tab.
  function objectOnEscape({ key }: KeyboardEvent) {
    if (key === "Escape" && motion.mine_to_vote && !document.querySelector("dialog")) vote(false);
  }
</script>

<svelte:window onkeydown={objectOnEscape} />

<div class="row panel" role="group" aria-label="Proposal">
  <p class="grow">{motion.by} proposes: <b>{motion.label}</b></p>
  {#if motion.mine_to_vote}
    <button class="button primary" onclick={() => vote(true)}>Agree</button>
    <button class="button" aria-keyshortcuts="Escape" onclick={() => vote(false)}>Object</button>
  {:else}
    <span class="faint">It carries unless somebody objects.</span>
  {/if}
  {#key motion.id}<i style:animation-duration="{motion.seconds}s"></i>{/key}
</div>

<style>
  div {
    position: fixed;
    inset: 60px 8px auto;
    z-index: 5;
    max-width: 560px;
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
    animation: run-out linear forwards;
  }
  @keyframes run-out {
    to {
      transform: scaleX(0);
    }
  }
</style>
