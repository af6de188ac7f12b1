<script lang="ts">
  import type { KeyedRoom } from "../../wire";
  import type { Lists } from "./sketch";

  /** This is the form for one room. Once it is `explored`, only its notes can change. The `entry` is always safe. */
  type Props = {
    room: KeyedRoom;
    lists: Lists;
    explored: boolean;
    entry: boolean;
    key: (changes: Partial<KeyedRoom>) => void;
    setLair: (lair: boolean) => void;
  };
  let { room, lists, explored, entry, key, setLair }: Props = $props();

  type Choices = Lists["trap"];
  const choices = (labels: Record<string, string>) =>
    Object.entries(labels).map(([value, label]) => ({ value, label }));
  const FINDS = choices({ treasure: "A treasure", hoard: "A hoard", clue: "A clue", supplies: "Supplies" });
  const HAZARDS = choices({
    strays: "A few monsters",
    monsters: "A fair fight",
    elite: "A champion and its band",
    trap: "A trap",
    wonder: "A wonder",
  });
  const KINDS = choices({ room: "Room", chamber: "Chamber", hall: "Hall", intersection: "Crossing" });
  const SIZES = choices({ small: "Small", medium: "Medium", large: "Large" });
  const SAFETIES = choices({ safe: "Safe", grey: "Grey", dangerous: "Dangerous" });
  const FEATURES = choices({ round: "Round", columns: "Columns", water: "Water (risky ground)" });
  const blank = $derived(
    !entry &&
      !(room.monsters?.length || room.trap || room.treasures?.length || room.holds?.length || room.lair || room.safety),
  );

  type Listed = "monsters" | "treasures" | "holds" | "features";
  const itemsOf = (name: Listed): string[] => room[name] ?? [];
</script>

{#snippet prose(name: "text" | "found" | "notes", label: string, placeholder: string)}
  <label class="field wide">
    {label}
    <textarea
      class="story"
      rows="2"
      maxlength="2000"
      {placeholder}
      value={room[name] ?? ""}
      oninput={({ currentTarget }) => key({ [name]: currentTarget.value })}></textarea>
  </label>
{/snippet}

{#snippet oneOf(name: "kind" | "size" | "safety" | "trap", label: string, options: Choices, otherwise = "Any")}
  <label class="field">
    {label}
    <select value={room[name] ?? ""} onchange={({ currentTarget }) => key({ [name]: currentTarget.value })}>
      <option value="">{otherwise}</option>
      {#each options as { value, label } (value)}<option {value}>{label}</option>{/each}
    </select>
  </label>
{/snippet}

{#snippet someOf(name: Listed, label: string, options: Choices, most: number)}
  {const items = $derived(itemsOf(name))}
  <div class="row wide">
    <select
      aria-label={label}
      disabled={items.length >= most}
      onchange={({ currentTarget }) => {
        key({ [name]: [...items, currentTarget.value] });
        currentTarget.value = "";
      }}
    >
      <option value="">{label}…</option>
      {#each options as { value, label } (value)}<option {value}>{label}</option>{/each}
    </select>
    {#each new Set(items) as item (item)}
      {const count = $derived(items.filter((other) => other === item).length)}
      {const named = $derived(options.find(({ value }) => value === item)?.label ?? item.replaceAll("_", " "))}
      <button
        type="button"
        class="button"
        aria-label="Take out {named}{count > 1 ? `, one of ${count}` : ''}"
        onclick={() => key({ [name]: items.toSpliced(items.lastIndexOf(item), 1) })}
      >
        {count > 1 ? `${count} × ` : ""}{named} ✕
      </button>
    {/each}
  </div>
{/snippet}

<div class="key">
  {#if explored}
    <p class="faint wide">The party has been here, so only your notes can change.</p>
  {:else}
    <label class="field wide">
      Room's name
      <input
        maxlength="60"
        placeholder="Left to the generator"
        value={room.name ?? ""}
        oninput={({ currentTarget }) => key({ name: currentTarget.value })}
      />
    </label>
    {@render prose("text", "Read aloud", "Left to the generator")}
  {/if}
  {@render prose("notes", "Secret notes", "Only you see these")}
  {#if !explored}
    {@render prose("found", "Found once it is clear", "Secret until then")}
    {#if blank}<p class="faint wide">With no contents and no safety, the room is rolled on the dungeon table.</p>{/if}
    {#if !entry}{@render someOf("monsters", room.lair ? "Add a guard" : "Add a monster", lists.monsters, 13)}{/if}
    {@render someOf("treasures", "Add a treasure", lists.treasures, 10)}
    {@render someOf("holds", "Stock for the party", entry ? FINDS : [...HAZARDS, ...FINDS], 9)}
    {#if !entry}
      {@render oneOf("trap", "Trap or wonder", lists.trap, "None")}
      {@render oneOf("safety", "Safety", SAFETIES, blank ? "Rolled" : "As usual")}
      {@render oneOf("kind", "Kind", KINDS)}
    {/if}
    {@render oneOf("size", "Size", SIZES)}
    <div class="row wide flags">
      {#if !entry}
        <label class="row">
          <input type="checkbox" checked={!!room.lair} onchange={() => setLair(!room.lair)} /> The boss's lair
        </label>
        <label class="row">
          <input type="checkbox" checked={!!room.way_out} onchange={() => key({ way_out: !room.way_out })} /> A way out
        </label>
      {/if}
      {#each FEATURES as { value, label } (value)}
        {const had = $derived(itemsOf("features"))}
        {const toggled = $derived(had.includes(value) ? had.filter((other) => other !== value) : [...had, value])}
        <label class="row">
          <input
            type="checkbox"
            checked={had.includes(value)}
            onchange={() => key({ features: toggled as KeyedRoom["features"] })}
          />
          {label}
        </label>
      {/each}
    </div>
  {/if}
</div>

<style>
  .key {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(130px, 1fr));
    gap: 8px;
  }
  .wide {
    grid-column: 1 / -1;
  }
  .field,
  select {
    min-width: 0;
    max-width: 100%;
  }
  .row > select {
    width: 11.5em;
  }
  .flags {
    gap: 6px 16px;
  }
  textarea {
    field-sizing: content;
    resize: vertical;
  }
</style>
