<script lang="ts">
  import Face from "../../pictures/Face.svelte";
  import { actorAsSubject, takesPicture } from "../../pictures/subjects.svelte";
  import type { ActorView } from "../../wire";
  import { useFocus } from "../focus.svelte";

  /** A tap on an actor's name opens its sheet. */
  let { actor, note }: { actor: ActorView; note: string } = $props();

  const focus = useFocus();
</script>

<button onclick={() => (focus.sheet = actor.id)} {...takesPicture(actorAsSubject(actor))}>
  <span class="spoken">Sheet of</span>
  <span class={actor.side}><Face of={actor.id} icon={actor.icon} width="32px" /></span>
  <span><b class="story">{actor.name}</b><span class="spoken">,</span><small class="faint">{note}</small></span>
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
  .heroes {
    color: var(--friend);
  }
  .adversaries {
    color: var(--bad);
  }
</style>
