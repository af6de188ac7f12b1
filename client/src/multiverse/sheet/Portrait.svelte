<script lang="ts">
  import Face from "../../pictures/Face.svelte";
  import { actorAsSubject, takesPicture } from "../../pictures/subjects.svelte";
  import { ON_HERO } from "../../ui/heroColors";
  import type { ActorView } from "../../wire";
  import { colorOf } from "../colors";
  import { useFocus } from "../focus.svelte";

  /** A tap on an actor's name opens its sheet. A `brief` one cuts its words short rather than take more lines. */
  let { actor, note, brief = false }: { actor: ActorView; note: string; brief?: boolean } = $props();

  const focus = useFocus();
</script>

<button class={{ brief }} onclick={() => (focus.sheet = actor.id)} {...takesPicture(actorAsSubject(actor))}>
  <span class="spoken">Sheet of</span>
  <span class={["face", actor.side]} style:background={colorOf(actor)} style:color={ON_HERO}>
    <Face of={actor.id} icon={actor.icon} width="30px" />
  </span>
  <span class="grow">
    <b class="story">{actor.name}</b><span class="spoken">,</span><small class="faint">{note}</small>
  </span>
</button>

<style>
  button {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 8px;
    line-height: 1.05;
  }
  b {
    display: block;
    font-size: 1.12rem;
  }
  small {
    font-size: 0.8rem;
  }
  .face {
    display: grid;
    flex: none;
    padding: 2px;
    overflow: hidden;
    border-radius: 50%;
  }
  .face > :global(svg) {
    padding: 2px;
  }
  .adversaries {
    border-radius: 8px;
  }
  .brief {
    gap: 6px;
    min-width: 0;
    min-height: 36px;
  }
  .brief :is(b, small) {
    display: block;
    overflow: hidden;
    line-height: 1.1;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .brief b {
    font-size: 1.02rem;
  }
</style>
