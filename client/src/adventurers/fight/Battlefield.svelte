<script lang="ts">
  import type { Snippet } from "svelte";
  import { prefersReducedMotion } from "svelte/motion";
  import { crossfade, fade } from "svelte/transition";
  import RoomFloor from "../../looks/RoomFloor.svelte";
  import { heroColor } from "../../ui/heroColors";
  import type { FightView, MonsterView, SceneView, Sheet, AdventurersView } from "../../wire";
  import { BOSS_SCALE, layOut, TALLNESS } from "./bandLayout";
  import Steps from "./Steps.svelte";
  import Token from "./Token.svelte";

  /**
   * This draws a room as its bands, with every figure in view. The `margin` goes above them, and a `foot` below each.
   * `planner` is the adventurer whose plan is being made, and `aimed` is the foe in their sights.
   */
  type Props = {
    view: AdventurersView;
    scene: SceneView;
    fight: FightView;
    mine?: string[];
    planner?: string;
    aimed?: string;
    tap?: (id: string) => void;
    margin?: Snippet;
    foot?: Snippet<[number]>;
  };
  let { view, scene, fight, mine = [], planner, aimed, tap, margin, foot }: Props = $props();

  const NARROW_CELL = 90;
  const roll = $derived(view.rolls.findLast((roll) => !roll.done));
  const figures = $derived<(Sheet | MonsterView)[]>([
    ...scene.monsters.filter(({ boss }) => boss),
    ...view.party.filter((who) => who.state !== "dead"),
    ...scene.monsters.filter(({ boss }) => !boss),
  ]);
  const bands = $derived(
    Array.from({ length: scene.places }, (_, place) => figures.filter((figure) => figure.place === place)),
  );
  const scaleOf = (figure: Sheet | MonsterView) => ("boss" in figure && figure.boss ? BOSS_SCALE : 1);
  let width = $state(0);
  const heights = $state<number[]>([]);
  const { cell, widths } = $derived(
    layOut(
      bands.map((here) => here.map(scaleOf)),
      width,
      heights[0] ?? 0,
    ),
  );
  const colorOf = (id?: string | null) => (view.party.some((who) => who.id === id) ? heroColor(id!) : undefined);
  const duration = () => (prefersReducedMotion.current ? 0 : 350);
  const [send, receive] = crossfade({ duration, fallback: (node) => fade(node, { duration: 0 }) });
</script>

<div class="battlefield" data-stage>
  <div class="floor"><RoomFloor look={view.look} /></div>
  <header>{@render margin?.()}<Steps {fight} /></header>
  <div class={["room", { risky: scene.risky }]} bind:clientWidth={width}>
    {#each bands as here, place (place)}
      <section aria-label="Band {place + 1}" style:flex-grow={widths[place]}>
        <div class="figures" bind:clientHeight={heights[place]}>
          {#each here as figure (figure.id)}
            {const target = $derived("intention" in figure ? figure.intention?.target : undefined)}
            <div
              style:--cell="{cell * scaleOf(figure)}px"
              style:height="{cell * scaleOf(figure) * TALLNESS}px"
              in:receive={{ key: figure.id }}
              out:send={{ key: figure.id }}
            >
              <Token
                {figure}
                narrow={cell < NARROW_CELL}
                color={colorOf(figure.id)}
                targetColor={colorOf(target)}
                mine={mine.includes(figure.id)}
                threatens={!!target && target === (mine.length === 1 ? mine[0] : planner)}
                active={roll ? [roll.who, roll.foe].includes(figure.id) : planner === figure.id}
                aimed={aimed && "intention" in figure ? aimed === figure.id : undefined}
                tap={() => tap?.(figure.id)}
              />
            </div>
          {/each}
        </div>
        {@render foot?.(place)}
      </section>
    {/each}
  </div>
</div>

<style>
  .battlefield,
  .floor {
    position: absolute;
    inset: 0;
  }
  .battlefield {
    container-type: inline-size;
    display: flex;
    flex-direction: column;
    overflow: hidden;
    isolation: isolate;
  }
  .floor {
    top: 34px;
    z-index: -1;
  }
  header {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: end;
    gap: 4px;
    min-height: 34px;
    padding: 0 var(--margin-end, 8px) 0 8px;
    background: var(--paper);
    box-shadow: var(--shadow);
  }
  .room {
    display: flex;
    flex: 1;
    min-height: 0;
    margin: 4px max(2px, 2cqw - 6px) max(0px, 1cqw - 4px);
  }
  section {
    container-type: inline-size;
    position: relative;
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-width: 0;
  }
  section + section {
    background: repeating-linear-gradient(var(--paper) 0 9px, #1d140866 9px 18px) 0 0 / 2px 100% no-repeat;
  }
  .risky {
    background: repeating-linear-gradient(135deg, #1d140822 0 3px, transparent 3px 16px);
  }
  /* A tap between the figures falls through to the band. */
  .figures {
    position: relative;
    z-index: 1;
    display: flex;
    flex: 1 1 0;
    flex-wrap: wrap;
    place-content: safe center;
    align-items: center;
    min-height: 0;
    pointer-events: none;
  }
  .figures > div {
    width: var(--cell);
    pointer-events: auto;
  }
</style>
