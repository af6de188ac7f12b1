<script lang="ts">
  import Face from "../../pictures/Face.svelte";
  import FaceButton from "../../pictures/FaceButton.svelte";
  import { personNamed } from "../../pictures/subjects.svelte";
  import Medallion from "../../story/Medallion.svelte";
  import { useTable } from "../../table/connection.svelte";
  import { isReferee } from "../../table/seats/seats";
  import Icon from "../../ui/Icon.svelte";
  import type { AdventureView } from "../../wire";
  import { facing } from "./facing.svelte";

  /** This shows who and what is before the party. Where there are several, a tap on one brings up its answers. */
  type Props = { journey: AdventureView; small?: boolean; talking?: boolean };
  let { journey, small = false, talking = false }: Props = $props();

  const table = useTable();
  const company = $derived([...journey.people, ...journey.obstacles]);
  const faceable = $derived(company.length > 1);
</script>

<div class={["company", { small, talking, alone: company.length === 1, crowd: company.length > 2 }]}>
  {#each company as shown, index (index)}
    {const { name, icon, text } = $derived(shown)}
    {const person = $derived(index < journey.people.length)}
    {const faced = $derived(facing.name === name)}
    <article class={{ faced, obstacle: !person }} aria-label={name}>
      <Medallion>
        <!-- A player's first tap on a face turns to that person. Giving them a picture comes after. -->
        {#if person && faceable && !faced && !isReferee(table.screen!)}
          <Face of={personNamed(name).id} {icon} width="calc(var(--face) * 0.72)" />
        {:else if person}
          <FaceButton subject={personNamed(name)} {icon} width="calc(var(--face) * 0.72)" />
        {:else}
          <Icon name={icon} size="calc(var(--face) * 0.66)" />
        {/if}
      </Medallion>
      <p class="story">
        {#if faceable}
          <button aria-pressed={faced} onclick={() => (facing.name = faced ? undefined : name)}><b>{name}</b></button>
        {:else}
          <b>{name}</b>
        {/if}
        <span>{text}</span>
      </p>
    </article>
  {/each}
</div>

<style>
  .company {
    --face: clamp(40px, 16cqh, 120px);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px clamp(5px, 2cqw, 22px);
    width: 100%;
    padding-top: 4px;
  }
  article {
    position: relative;
    display: flex;
    flex: 1 1 30%;
    flex-direction: column;
    align-items: center;
    min-width: 0;
    max-width: 19rem;
    animation: appear 0.7s;
  }
  article > :global(.medallion) {
    z-index: 1;
    pointer-events: none;
  }
  article > :global(.medallion button) {
    pointer-events: auto;
  }
  .obstacle {
    --ring: var(--bad);
  }
  p {
    flex: 1;
    width: 100%;
    margin-top: calc(var(--face) * -0.3);
    padding: calc(var(--face) * 0.3 + 4px) 6px 5px;
    border: 1px solid var(--rule);
    border-radius: 6px;
    background: var(--paper);
    box-shadow: 0 3px 14px #0006;
    font-size: clamp(0.85rem, 0.6rem + 1.2cqmin, 1.1rem);
    line-height: 1.15;
    text-align: center;
    text-wrap: pretty;
  }
  b {
    color: var(--accent);
    font-size: 1.12em;
  }
  span {
    display: block;
  }
  button {
    min-height: 24px;
  }
  button::after {
    position: absolute;
    inset: 0;
    content: "";
  }
  .faced {
    --ring: var(--accent);
  }
  .faced p {
    border-color: var(--accent);
    box-shadow: 0 0 0 2px var(--accent);
  }
  .alone article {
    max-width: 28rem;
  }
  /* On a phone, a crowd or those who are being talked to show only their names, but for whoever is faced. */
  @container stage (max-width: 560px) {
    :is(.crowd, .talking) article:not(.faced, .obstacle) span {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
    /* Faces stand beside their words, which leaves more of the place in view. */
    .company:not(.small, .alone) {
      --face: 44px;
      gap: 8px 4px;
    }
    .company.crowd:not(.small) {
      --face: 34px;
    }
    .company:not(.small, .alone) article {
      flex: 0 1 auto;
      flex-direction: row;
      max-width: none;
      padding-left: 4px;
    }
    .company:not(.small, .alone, .crowd, .talking) article {
      flex-basis: 100%;
    }
    .company:not(.small, .alone) p {
      margin: 0 0 0 calc(var(--face) * -0.5);
      padding: 3px 8px 3px calc(var(--face) * 0.5 + 9px);
      text-align: left;
    }
    .company:not(.small, .alone, .crowd, .talking) span {
      display: inline;
      &::before {
        color: var(--faint);
        content: "· " / "";
      }
    }
  }
  .small {
    --face: 32px;
    padding: 4px 8px 0;
    font-size: 0.95rem;
  }
  .small article {
    flex: 1 1 16rem;
    flex-direction: row;
    gap: 10px;
    max-width: none;
  }
  .small p {
    margin: 0;
    padding: 0;
    border: 0;
    background: none;
    box-shadow: none;
    font-size: inherit;
    text-align: left;
  }
  .small span {
    display: inline;
  }
  /* Above the answers, several people on a phone show only their names, but for whoever is faced. */
  @media (max-width: 700px) {
    .small:not(.alone) article:not(.faced) {
      flex: 0 1 auto;
      span {
        position: absolute;
        width: 1px;
        height: 1px;
        overflow: hidden;
        clip-path: inset(50%);
      }
    }
  }
</style>
