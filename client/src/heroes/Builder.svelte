<script lang="ts">
  import { tick, untrack } from "svelte";
  import { warn } from "../notices.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { RosterEntry } from "../wire";
  import type { AnyHero } from "./api";
  import { Building } from "./building.svelte";
  import Numbers from "./Numbers.svelte";
  import Section from "./Section.svelte";

  /** `done` says whether the finished Hero is safe, so that the draft can go. */
  type Props = { game: string; editing?: RosterEntry; done: (hero: AnyHero) => Promise<boolean> };
  let { game, editing, done }: Props = $props();

  const building = untrack(() => new Building(game, editing?.id, editing?.hero));
  const builder = $derived(building.builder);
  const wanted = $derived(builder?.sections.find((section) => section.wanted)?.id);
  let top = $state<HTMLElement>();
  let finishing = $state(false);

  async function go(step: number, choose_for_me?: "all") {
    await building.move({ step, choose_for_me });
    top?.closest("dialog")?.scrollTo(0, 0);
  }

  /** When one list folds up and the next opens, the next is brought into sight. */
  async function take(id: string) {
    const before = wanted;
    await building.move({ take: id });
    await tick();
    if (before && wanted !== before) top?.querySelector(".sections")?.scrollIntoView();
  }

  async function finish() {
    finishing = true;
    await building.move();
    const { hero, steps } = building.builder!;
    const step = steps.findIndex(({ todo, faults }) => todo.length + faults.length);
    if (!hero) {
      warn([...steps[step].faults, ...steps[step].todo][0]);
      await go(step);
    } else if (!Object.keys(building.texts).length && (await done(hero))) building.forget();
    finishing = false;
  }
</script>

{#if builder}
  {const { folio: summary, steps, step } = $derived(builder)}
  <div class="builder" aria-busy={building.waiting > 0} bind:this={top}>
    <nav aria-label="Steps">
      {#each steps as { title, todo, faults }, index (title)}
        <button aria-current={index === step && "step"} onclick={() => go(index)}>
          <b class={{ good: !todo.length && !faults.length, bad: faults.length }}>
            {faults.length ? "!" : todo.length ? index + 1 : "✓"}
          </b>
          {title}
        </button>
      {/each}
    </nav>
    <aside class="stack">
      <p class="story who">
        <Icon name={summary.icon} size="1.5em" /> <b>{summary.name}</b> <span class="faint">{summary.title}</span>
      </p>
      <Numbers {summary} />
    </aside>
    <div class="stack sections">
      {#each builder.sections as section (`${step} ${section.id}`)}
        <Section {section} {building} {take} next={section.id === wanted} />
      {/each}
      <div class="row">
        <button class="button" onclick={() => go(steps.length - 1, "all")}>
          <Icon name="rolling-dices" /> Choose all the rest for me
        </button>
        <button class="button" onclick={() => confirm("Give up the choices made here?") && building.startOver()}>
          Start over
        </button>
      </div>
    </div>
    <footer class="stack">
      <div class="news" role="status">
        {#if building.dropped.length}
          <p class="row">
            <span class="grow">{building.dropped.join(" ")}</span>
            <button class="button" onclick={() => (building.dropped = [])}>OK</button>
          </p>
        {/if}
        {#each steps.flatMap(({ faults }) => faults) as fault, index (index)}<p class="bad">{fault}</p>{/each}
        <p class="row"><span class="grow faint">{steps[step].todo[0]}</span> <b>{builder.status}</b></p>
      </div>
      <div class="row">
        {#if step > 0}<button class="button" onclick={() => go(step - 1)}>Back</button>{/if}
        <button class="button" onclick={() => building.move({ choose_for_me: "step" })}>
          <Icon name="rolling-dices" /> Choose for me
        </button>
        <span class="grow"></span>
        {#if step < steps.length - 1}
          <button class={["button", { primary: !builder.hero }]} onclick={() => go(step + 1)}>Next</button>
        {/if}
        {#if builder.hero || step === steps.length - 1}
          <button class="button primary" disabled={finishing} onclick={finish}>Finish</button>
        {/if}
      </div>
    </footer>
  </div>
{:else if !building.waiting}
  <p>The builder could not be opened.</p>
  <div class="row">
    <button class="button" onclick={() => building.move()}>Try again</button>
    <button class="button" onclick={() => building.startOver()}>Start over</button>
  </div>
{/if}

<style>
  .builder {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 5fr) minmax(0, 6fr);
    gap: 10px 20px;
    min-height: calc(100dvh - 112px);
  }
  nav,
  footer {
    grid-column: 1 / -1;
  }
  nav {
    display: flex;
  }
  nav button {
    display: grid;
    flex: auto;
    justify-items: center;
    padding-bottom: 4px;
    border-bottom: 3px solid var(--rule);
    font-size: 0.88rem;
    white-space: nowrap;
  }
  nav [aria-current="step"] {
    border-color: var(--accent);
    color: var(--accent);
    font-weight: 700;
  }
  aside {
    position: sticky;
    top: 12px;
    align-self: start;
    gap: 4px;
  }
  .who {
    text-align: center;
  }
  .sections {
    gap: 12px;
  }
  footer {
    position: sticky;
    bottom: 0;
    gap: 4px;
    margin: 0 -16px -16px;
    padding: 4px 12px 8px;
    border-top: 1px solid var(--rule);
    background: var(--paper);
  }
  footer .button {
    padding-inline: 9px;
  }
  .news {
    max-height: 24dvh;
    overflow-y: auto;
    font-size: 0.92rem;
  }
  @media (max-width: 700px) {
    .builder {
      grid-template: auto auto 1fr auto / minmax(0, 1fr);
    }
    aside {
      position: static;
      width: min(100%, 320px);
      justify-self: center;
    }
  }
</style>
