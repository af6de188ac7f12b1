<script lang="ts">
  import RoomFloor from "../../looks/RoomFloor.svelte";
  import SceneBackdrop from "../../looks/SceneBackdrop.svelte";
  import { PLAIN, styleOf } from "../../looks/settings";
  import { isColor, lookWritten } from "../../looks/written";
  import { isTable, type Path } from "../data";
  import { termsOf, useDraft } from "../draft.svelte";
  import Fields from "./Fields.svelte";
  import Mistakes from "./Mistakes.svelte";
  import Pick from "./Pick.svelte";
  import Remove from "./Remove.svelte";

  /** This is the form for a place's look, with a picture of it from the side and from above. */
  let { part, path }: { part: string; path: Path } = $props();

  const draft = useDraft();
  const blanks = $derived(draft.layouts[part].blanks);
  const written = $derived(isTable(draft.get(path)) ? draft.get(path) : {});
  const look = $derived(lookWritten(written));
  const style = $derived(styleOf(look ?? PLAIN));

  function set(name: string, value: string) {
    const others = Object.entries(written).filter(([other]) => other !== name);
    draft.set(path, Object.fromEntries(value ? [...others, [name, value]] : others));
  }
</script>

<div class="stack">
  {#if look}
    <div class="previews" role="img" aria-label="The place from the side and from above">
      <div><SceneBackdrop {look} /></div>
      <div><RoomFloor {look} /></div>
    </div>
  {/if}
  <div class="choices">
    {#each blanks as { name, label, shape } (name)}
      <div class="field">
        <span class="row name">
          <b>{label}</b>
          {#if shape.form !== "term" && name in written}
            <Remove what={label.toLowerCase()} remove={() => set(name, "")} />
          {/if}
        </span>
        {#if shape.form === "term"}
          <Pick
            {label}
            value={String(written[name] ?? "")}
            options={[{ value: "", label: "Whatever fits", group: "" }, ...termsOf(shape)]}
            pick={(value) => set(name, value)}
          />
        {:else}
          <input
            type="color"
            aria-label={label}
            value={isColor(written[name]) ? written[name] : style[name as "floor" | "wall" | "glow"]}
            oninput={({ currentTarget }) => set(name, currentTarget.value)}
          />
        {/if}
        <Mistakes path={[...path, name]} />
      </div>
    {/each}
  </div>
  <Fields {part} {path} omit={blanks.map(({ name }) => name)} />
</div>

<style>
  .previews {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .previews div {
    position: relative;
    flex: 1 1 240px;
    height: 170px;
    border-radius: 10px;
  }
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(150px, 100%), 1fr));
    align-items: end;
    gap: 8px 12px;
  }
  .name {
    flex-wrap: nowrap;
    gap: 0;
  }
  input[type="color"] {
    width: 100%;
    padding: 4px;
  }
</style>
