<script lang="ts">
  import Epilogue from "../moments/Epilogue.svelte";
  import Face from "../pictures/Face.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { ON_HERO } from "../ui/heroColors";
  import Icon from "../ui/Icon.svelte";
  import type { ActorView, MultiverseView } from "../wire";
  import { colorOf } from "./colors";

  /** This shows how the fight came out, and how each of the party did. */
  let { view, outcome }: { view: MultiverseView; outcome: NonNullable<MultiverseView["outcome"]> } = $props();

  const ENDINGS = {
    victory: ["Victory", "laurels-trophy", "The field is yours"],
    defeat: ["Defeat", "tombstone", "The party is beaten"],
    retreat: ["The party gets away", "run", "You leave the field"],
  };
  const [title, icon, words] = $derived(ENDINGS[outcome]);
  const party = $derived(view.actors.filter(({ side, sheet }) => side === "heroes" && sheet));
  let reading = $state(false);

  function fared({ fate, dying, wounds }: ActorView) {
    if (fate) return fate === "fled" ? "Got away" : fate[0].toUpperCase() + fate.slice(1);
    return dying ? "Dying" : wounds;
  }
</script>

<section class={outcome} data-tells="fight">
  <h2><Icon name={icon} size="1.6em" /> {title}</h2>
  <p class="story">
    <i>{words} {view.round ? `after ${view.round} round${view.round === 1 ? "" : "s"}` : "without a blow"}.</i>
  </p>
  {#if view.objective?.ending}<p class="story">{view.objective.ending}</p>{/if}
  <ul>
    {#each party as actor (actor.id)}
      <li class={{ fallen: actor.fate && actor.fate !== "fled" }}>
        <span class="face" style:background={colorOf(actor)} style:color={ON_HERO}>
          <Face of={actor.id} icon={actor.icon} width="100%" />
        </span>
        <b>{actor.name}</b> <small>{fared(actor)}</small>
      </li>
    {/each}
    {#if !view.journey}
      <li><button class="button" onclick={() => (reading = true)}>Who did what</button></li>
    {/if}
  </ul>
</section>

{#if reading}
  <Dialog title="Who did what" {icon} close={() => (reading = false)}>
    <div class="page"><Epilogue {outcome} {title} text={view.objective?.ending ?? ""} /></div>
  </Dialog>
{/if}

<style>
  section {
    padding: 6px 0;
    background: radial-gradient(closest-side, var(--glow), transparent);
    text-align: center;
    animation: arrive 0.7s;
  }
  h2 {
    color: var(--accent);
    font-size: 1.8rem;
  }
  .victory h2 {
    color: var(--gold);
  }
  .defeat h2 {
    color: var(--bad);
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px 10px;
    margin-top: 6px;
  }
  li {
    display: grid;
    justify-items: center;
    font-size: 0.9rem;
    line-height: 1.1;
  }
  .face {
    display: grid;
    width: 30px;
    height: 30px;
    overflow: hidden;
    border-radius: 50%;
  }
  .face > :global(svg) {
    padding: 4px;
  }
  .fallen .face {
    filter: grayscale(1);
  }
  .page {
    position: relative;
    height: min(26rem, 70dvh);
  }
  .button {
    color: var(--ink);
  }
  small,
  .fallen {
    color: var(--faint);
  }
  @keyframes arrive {
    from {
      opacity: 0;
      transform: scale(0.85);
    }
  }
</style>
