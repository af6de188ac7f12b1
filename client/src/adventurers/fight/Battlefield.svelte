<script lang="ts">
  import { prefersReducedMotion } from "svelte/motion";
  import { crossfade, fade } from "svelte/transition";
  import { notices } from "../../notices.svelte";
  import { offers } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { FightView, MonsterView, Question, SceneView, Sheet, AdventurersView } from "../../wire";
  import { showRule } from "../catalog";
  import Steps from "../dock/Steps.svelte";
  import Token from "./Token.svelte";

  type Props = {
    view: AdventurersView;
    scene: SceneView;
    fight: FightView;
    focus?: Sheet;
    plan?: Question;
    mine?: string[];
    inspect: (id: string) => void;
  };
  let { view, scene, fight, focus, plan, mine = [], inspect }: Props = $props();

  const roll = $derived(view.rolls.findLast((roll) => !roll.done));
  const figures = $derived<(Sheet | MonsterView)[]>([
    ...view.party.filter((who) => who.state !== "dead"),
    ...scene.monsters,
  ]);
  // Monsters carry their intentions, so they need more room than adventurers, who stand two deep.
  const width = (here: (Sheet | MonsterView)[]) => {
    const monsters = here.filter((figure) => "intention" in figure).length;
    return Math.max(0.5, monsters + Math.ceil((here.length - monsters) / 2));
  };
  const duration = () => (prefersReducedMotion.current ? 0 : 450);
  const [send, receive] = crossfade({ duration, fallback: (node) => fade(node, { duration: duration() }) });
</script>

<div class={["battlefield", { crowded: figures.length > 8, packed: figures.length > 13 }]}>
  <Steps {fight} />
  <div class={["room", { risky: scene.risky }]}>
    {#each { length: scene.places }, place (place)}
      {const here = $derived(figures.filter((figure) => figure.place === place))}
      <section aria-label="Band {place + 1}" style:flex-grow={width(here)}>
        {#if focus}
          <button class="distance" onclick={() => showRule("distance")}>
            <b>{fight.distances[fight.bands_apart[focus.place][place]]}</b>
            <span class="from">{focus.name}</span>
          </button>
        {/if}
        <div class="figures">
          {#each here as figure (figure.id)}
            <div in:receive={{ key: figure.id }} out:send={{ key: figure.id }}>
              <Token
                {figure}
                mine={mine.includes(figure.id)}
                threatens={"intention" in figure && mine.includes(figure.intention?.target ?? "")}
                active={roll ? [roll.who, roll.foe].includes(figure.id) : plan?.role === figure.id}
                inspect={() => inspect(figure.id)}
              />
            </div>
          {/each}
          {#each scene.loot.filter((item) => item.place === place) as item (item.id)}
            <button
              class="loot"
              aria-label={item.name}
              onclick={() => (notices.rule = { ...item, text: `${item.does}. ${item.text}` })}
            >
              <Icon name={item.icon} size="24px" />
            </button>
          {/each}
        </div>
        <div class="moves">
          {#if plan}<AnswerButtons of={offers([plan], "place", String(place))} brief />{/if}
        </div>
      </section>
    {/each}
  </div>
</div>

<style>
  .battlefield {
    container-type: size;
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    gap: 6px;
    padding: 6px 10px 10px;
  }
  .crowded .room {
    --token: clamp(26px, min(15cqh, 5.8cqw), 88px);
  }
  .packed .room {
    --token: clamp(22px, min(11cqh, 4.4cqw), 66px);
  }
  .room {
    --token: clamp(32px, min(20cqh, 8.8cqw), 110px);
    position: relative;
    display: flex;
    flex: 1;
    min-height: 0;
    border: 4px solid var(--ink);
    border-radius: 4px;
    background:
      linear-gradient(#8d7c5f22 1px, transparent 0) 0 0 / 28px 28px,
      linear-gradient(90deg, #8d7c5f22 1px, transparent 0) 0 0 / 28px 28px,
      radial-gradient(ellipse at 20% 50%, var(--glow), var(--paper));
  }
  /* The door by which the party came. */
  .room::before {
    content: "";
    position: absolute;
    top: calc(50% - 24px);
    left: -9px;
    width: 10px;
    height: 48px;
    border: 2px solid var(--ink);
    background: var(--gold);
  }
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 16%;
    transition: flex-grow 0.45s;
  }
  section + section {
    border-left: 2px dashed var(--rule);
  }
  .risky section {
    background: repeating-linear-gradient(135deg, #8d7c5f26 0 3px, transparent 3px 16px);
  }
  .distance {
    overflow: hidden;
    flex: none;
    padding: 2px;
    color: var(--faint);
    font-size: 0.82rem;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .figures {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    place-content: safe center;
    gap: 6px 0;
    padding-top: 7px;
    overflow: hidden auto;
  }
  .loot {
    align-self: center;
    color: var(--gold);
  }
  .moves {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px;
    padding: 3px;
    font-size: 0.82rem;
  }
  .moves :global(.button) {
    min-height: 34px;
    gap: 3px;
    padding: 1px 6px;
  }
  @media (max-width: 700px) {
    .battlefield {
      padding: 4px 8px 6px;
    }
    .distance,
    .moves {
      padding-inline: 0;
      font-size: 0.72rem;
    }
    .moves :global(.button) {
      padding: 1px 3px;
    }
    .moves :global(.name) {
      flex-wrap: wrap;
      gap: 0 3px;
    }
    .from,
    .moves :global(svg) {
      display: none;
    }
  }
</style>
