<script lang="ts" module>
  import type { Subject } from "../pictures/subjects.svelte";

  export type Member = {
    id: string;
    name: string;
    icon: string;
    /** The seat's role gives the color. */
    role: string;
    health?: { now: number; full: number } | null;
    /** This is a word in place of the Health, such as "Dying". */
    note?: string;
    states?: { name: string; icon: string }[];
    acting?: boolean;
    down?: boolean;
    /** A picture that is dropped on the portrait is for this subject. */
    subject?: Subject;
  };
</script>

<script lang="ts">
  import Face from "../pictures/Face.svelte";
  import { takesPicture } from "../pictures/subjects.svelte";
  import { heroColor, ON_HERO } from "../ui/heroColors";
  import Icon from "../ui/Icon.svelte";

  /** This shows the party as portraits, each with its Health. `healthName` is the game's word for that. */
  type Props = { members: Member[]; healthName?: string; open: (id: string) => void };
  let { members, healthName = "Health", open }: Props = $props();

  const MOST_STATES = 2;
  const shareOf = ({ health, down }: Member) => (health?.full ? Math.max(0, health.now / health.full) : down ? 0 : 1);

  function describe({ name, health, note, states = [], acting }: Member) {
    const vigor = note || (health && `${healthName} ${health.now} of ${health.full}`);
    const parts = [`Sheet of ${name}`, vigor, ...states.map((state) => state.name), acting && "acting now"];
    return parts.filter(Boolean).join(", ");
  }
</script>

<ul class="party-strip" aria-label="Portraits" style:--on-hero={ON_HERO}>
  {#each members as member (member.id)}
    {const { id, name, icon, role, health, note, states = [], acting, down, subject } = $derived(member)}
    {const share = $derived(shareOf(member))}
    <li class={{ acting, down }} style:--hero={heroColor(role)}>
      <button title={name} onclick={() => open(id)} {...subject && takesPicture(subject)}>
        <span class="spoken">{describe(member)}</span>
        <span class="face"><Face of={id} {icon} width="100%" /></span>
        <span class="words" aria-hidden="true">
          <b class="story">{name}</b>
          <span class={["health", { low: share <= 1 / 3 }]}>
            {#if note}{note}{:else if health}{health.now}<span class="full">/{health.full}</span>{/if}
          </span>
        </span>
        <span class={["bar", { low: share <= 1 / 3 }]}><i style:width="{share * 100}%"></i></span>
        <span class="states" aria-hidden="true">
          {#each states.slice(0, MOST_STATES) as state, index (index)}
            <span title={state.name}><Icon name={state.icon} size="12px" /></span>
          {/each}
        </span>
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex: 1;
    justify-content: safe center;
    gap: 2px;
    min-width: 0;
    overflow-x: auto;
    scrollbar-width: none;
  }
  li {
    flex: 0 1 132px;
    min-width: 44px;
    container-type: inline-size;
  }
  button {
    position: relative;
    display: grid;
    grid-template: 1fr 4px / 34px minmax(0, 1fr);
    align-items: center;
    gap: 2px 5px;
    width: 100%;
    height: 44px;
    padding: 4px 4px 6px 5px;
    border-radius: 10px;
    outline-offset: -2px;
  }
  .face {
    display: grid;
    grid-row: span 2;
    width: 34px;
    height: 34px;
    overflow: hidden;
    border: 2px solid var(--hero);
    border-radius: 50%;
    background: radial-gradient(circle at 35% 25%, #fff4, transparent 65%) var(--hero);
    color: var(--on-hero);
    transition: box-shadow 0.2s;
  }
  .face > :global(svg) {
    padding: 3px;
  }
  .acting .face {
    box-shadow:
      0 0 0 1.5px var(--paper),
      0 0 0 4px var(--gold);
  }
  .acting b {
    color: var(--gold);
  }
  .down .face {
    filter: grayscale(1);
    opacity: 0.6;
  }
  .words {
    font-size: min(0.78rem, 13px);
    line-height: 1;
    white-space: nowrap;
  }
  .words > * {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  b {
    font-size: 1.08em;
    line-height: 1.1;
  }
  .health {
    color: var(--faint);
  }
  .health.low {
    color: var(--bad);
    font-weight: 700;
  }
  .bar {
    height: 4px;
    overflow: hidden;
    border-radius: 2px;
    background: var(--rule);
    color: var(--good);
  }
  .bar.low {
    color: var(--bad);
  }
  i {
    display: block;
    height: 100%;
    background: currentColor;
    transition: width 0.5s;
  }
  .states {
    position: absolute;
    top: 0;
    left: 0;
    display: grid;
  }
  .states > span {
    display: grid;
    padding: 2px;
    border-radius: 50%;
    background: var(--ink);
    color: var(--paper);
  }
  /* In a crowd there is room for the face, the Health and the states, but not for the name. */
  @container (max-width: 92px) {
    button {
      grid-template: 32px 4px / 32px minmax(0, auto);
      justify-content: center;
      gap: 2px 5px;
      padding: 4px 0 2px 4px;
    }
    .face {
      grid-row: auto;
      width: 32px;
      height: 32px;
    }
    .bar {
      grid-column: span 2;
    }
    b.story,
    .full {
      display: none;
    }
  }
  @container (max-width: 58px) {
    button {
      grid-template-columns: 32px;
    }
    .words {
      display: none;
    }
    .bar {
      grid-column: auto;
    }
  }
  @media (forced-colors: active) {
    .face,
    .bar {
      forced-color-adjust: none;
    }
  }
</style>
