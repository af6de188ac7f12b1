<script lang="ts">
  import { prefersReducedMotion } from "svelte/motion";
  import { aboveDialogs } from "../../ui/aboveDialogs";
  import type { ProposalView } from "../../wire";
  import { belowTopBar } from "../belowTopBar";
  import { useTable } from "../connection.svelte";
  import { hidden } from "../tempo/hidden.svelte";
  import { waitingFor } from "../tempo/words";

  let { motion }: { motion: ProposalView } = $props();

  const table = useTable();
  const vote = (agree: boolean) => table.send({ command: "vote", proposal: motion.id, agree });

  const goAhead = () => table.send({ command: "vote", proposal: motion.id, agree: true, for_absent: true });

  const id = $derived(motion.id);
  const seconds = $derived(motion.seconds);
  const since = $derived(id ? performance.now() : 0);
  const patient = $derived(motion.waiting_for.length > 0);
  const awaited = $derived(new Intl.ListFormat("en-GB").format(motion.waiting_for));
  const minutes = $derived(Math.ceil(seconds / 60));
  const picking = $derived(
    patient &&
      !motion.warning &&
      table.screen?.chairs.some(({ person, empty }) => empty && person === table.screen?.me),
  );
  /** Somebody who is still picking has put this proposal out of their way. */
  let setAside = $state("");
  const byPost = $derived(table.screen?.tempo === "post");
  const shown = $derived(!(picking && setAside === id) && !(byPost && hidden.proposal === id));

  // There is too little time to reach the button by Tab. An open dialog stays open, unless there is time to close it.
  function objectOnEscape(event: KeyboardEvent) {
    if (event.key !== "Escape" || !motion.mine_to_vote || !shown || byPost) return;
    if (patient && document.querySelector("dialog")) return;
    event.preventDefault();
    if (!event.repeat) vote(false);
  }

  /** A CSS animation would start again whenever a dialog opened or closed. */
  function runOut(bar: HTMLElement) {
    if (prefersReducedMotion.current) return;
    const running = bar.animate({ transform: "scaleX(0)" }, { duration: seconds * 1000, fill: "forwards" });
    running.currentTime = performance.now() - since;
    return () => running.cancel();
  }
</script>

<svelte:window onkeydown={objectOnEscape} />

{#if shown}
  <section>
    <div
      class="row notice"
      role="group"
      aria-label="Proposal"
      popover="manual"
      {@attach aboveDialogs}
      {@attach belowTopBar}
    >
      {#key motion.id}
        <p class={["grow", { patient }]} role={motion.mine_to_vote ? "alert" : undefined}>
          {motion.by} proposes: <b>{motion.label}</b>
          {#if motion.warning}<small>{motion.warning}</small>{/if}
          {#if motion.mine_to_vote && !byPost}<span class="spoken">Press Escape if you disagree.</span>{/if}
        </p>
      {/key}
      {#if byPost && table.screen}
        <small class="faint patient">
          {waitingFor(table.screen)}. {motion.warning ? "Silence does not carry it." : "Then it carries."}
        </small>
      {:else if patient}
        <small class="faint patient">
          Waiting for {awaited}. Unless somebody objects, it carries within {minutes} minute{minutes > 1 ? "s" : ""}.
        </small>
      {/if}
      {#if motion.mine_to_vote}
        {#if picking}<button class="button primary" onclick={() => (setAside = id)}>Keep picking</button>{/if}
        <button class={["button", { primary: byPost ? !picking : !patient }]} onclick={() => vote(true)}>
          {picking ? "Start without me" : "Agree"}
        </button>
        <button class="button" aria-keyshortcuts={byPost ? undefined : "Escape"} onclick={() => vote(false)}>
          Object
        </button>
      {:else if !patient}
        <span class="faint">It carries unless somebody objects.</span>
      {/if}
      {#if motion.mine}<button class="button" onclick={() => vote(false)}>Withdraw</button>{/if}
      {#if motion.may_go_ahead}<button class="button" onclick={goAhead}>Go ahead without them</button>{/if}
      {#if byPost}
        <button class="button" onclick={() => (hidden.proposal = id)}>{motion.mine_to_vote ? "Later" : "Hide"}</button>
      {:else}
        {#key motion.id}<i {@attach runOut}></i>{/key}
      {/if}
    </div>
  </section>
{/if}

<style>
  p {
    min-width: 8em;
  }
  p > small {
    display: block;
  }
  .patient {
    flex-basis: 100%;
  }
  @media (min-width: 701px) {
    small.patient {
      flex: 1 1 20em;
    }
  }
  i {
    position: absolute;
    inset: auto 0 0;
    height: 4px;
    background: var(--accent);
    transform-origin: left;
  }
</style>
