<script lang="ts">
  import type { Choice } from "../wire";
  import Dialog from "./Dialog.svelte";
  import Icon from "./Icon.svelte";

  /** This button opens a list, such as the bestiary, to search by its words and narrow by its facets. */
  type Props = { choices: Choice[]; pick: (value: string) => void; more?: () => Promise<Choice[]> };
  let { choices, pick, more }: Props = $props();

  const PAGE = 30;
  let [open, query, pages] = $state([false, "", 1]);
  let wanted = $state<Record<string, string>>({});
  let fetched = $state.raw<Choice[]>([]);

  const all = $derived([...fetched, ...choices].filter(({ facets }) => facets?.length));
  const facets = $derived(
    [...new Set(all.flatMap(({ facets }) => facets!))].toSorted((a, b) => a.localeCompare(b, "en", { numeric: true })),
  );
  const nameOf = (facet: string) => facet.split(": ")[0];
  const names = $derived([...new Set(facets.map(nameOf))]);
  const title = $derived(names.includes("Heading") ? "Talents" : "Bestiary");
  const words = $derived(
    query
      .toLowerCase()
      .replace(/(level)\s+(\d)/, "$1:$2")
      .split(/\s+/),
  );
  const hasAll = (text: string) => words.every((word) => text.toLowerCase().includes(word));
  const headline = ({ label, facets }: Choice) => `${label} ${facets!.join(" ").replaceAll(": ", ":")}`;
  // A match in the name comes before one in the description.
  const found = $derived(
    all
      .filter((choice) => Object.values(wanted).every((facet) => !facet || choice.facets!.includes(facet)))
      .filter((choice) => hasAll(`${headline(choice)} ${choice.note ?? ""}`))
      .toSorted((a, b) => Number(hasAll(headline(b))) - Number(hasAll(headline(a)))),
  );

  async function show() {
    open = true;
    if (more) fetched = await more();
  }

  function choose(value: string) {
    open = false;
    pick(value);
  }
</script>

<button type="button" class="button" onclick={show}><Icon name="magnifying-glass" /> {title}</button>

{#if open}
  <Dialog {title} icon="spell-book" wide close={() => (open = false)}>
    <div class="row">
      <input
        class="grow"
        type="search"
        aria-label="Search by name"
        placeholder="Search by name"
        bind:value={query}
        onkeydown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      {#each names as name (name)}
        <select aria-label={name} value={wanted[name] ?? ""} onchange={(e) => (wanted[name] = e.currentTarget.value)}>
          <option value="">Any {name.toLowerCase()}</option>
          {#each facets.filter((facet) => nameOf(facet) === name) as facet (facet)}
            <option value={facet}>{facet.replace(/^Level:/, "Level").replace(/^.*: /, "")}</option>
          {/each}
        </select>
      {/each}
    </div>
    <p class="faint" role="status">{found.length ? `${found.length} found` : "Nothing matches."}</p>
    <div class="found">
      {#each found.slice(0, PAGE * pages) as { value, label, note, icon, facets } (value)}
        <button type="button" class="button" onclick={() => choose(value)}>
          <Icon name={icon} size="30px" />
          <span class="grow">
            <b>{label.replace(/ \([^)]*\)$/, "")}</b>
            <span class="facets">{facets!.join(" · ").replace("Level:", "Level").replace(/\w+: /g, "")}</span>
            <span class="faint note">{note}</span>
          </span>
        </button>
      {/each}
    </div>
    {#if found.length > PAGE * pages}
      <div><button type="button" class="button" onclick={() => pages++}>Show more</button></div>
    {/if}
  </Dialog>
{/if}

<style>
  input {
    flex-basis: 180px;
  }
  .found {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(300px, 100%), 1fr));
    align-content: start;
    gap: 6px;
    min-height: 50dvh;
  }
  .found button {
    align-items: start;
    text-align: left;
  }
  .facets {
    color: var(--accent);
    font-size: 0.88em;
  }
  .note {
    display: block;
  }
</style>
