<script lang="ts">
  import { useDraft } from "../../homebrew/draft.svelte";
  import type { Sketch } from "./sketch";
  import SketchPad from "./SketchPad.svelte";

  /** This is the sketch of a keyed dungeon in the homebrew editor. */
  const draft = useDraft();
  const sketch: Sketch = $derived($state.snapshot({ rooms: draft.entry.rooms, doors: draft.entry.doors ?? [] }));
  const lists = $derived({
    monsters: draft.options("monsters"),
    trap: draft.options("traps"),
    treasures: draft.options("treasures"),
  });

  function change({ rooms, doors }: Sketch) {
    draft.set(["rooms"], rooms);
    draft.set(["doors"], doors.length ? doors : undefined);
  }
</script>

<p class="faint">Tap + to add a room, and a room to key it. The generator fills whatever you leave blank.</p>
<SketchPad {sketch} {change} {lists} />
{#each [...draft.mistakesAt(["rooms"]), ...draft.mistakesAt(["doors"])] as { path, problem, advice }, index (index)}
  {const name = $derived(draft.get(path.slice(0, 2))?.name)}
  <p class="bad mistake" data-path={JSON.stringify(path)}>
    <b>{name || `${path[0] === "rooms" ? "Room" : "Door"} ${Number(path[1] ?? 0) + 1}`}: {problem}</b>
    {advice}
  </p>
{/each}
<h3>The quest</h3>
