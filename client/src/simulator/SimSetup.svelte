<script lang="ts">
  import { untrack } from "svelte";
  import { GAMES } from "../games";
  import Icon from "../ui/Icon.svelte";
  import type { Setup, SimMenu } from "../wire";
  import Foes from "./Foes.svelte";
  import Gauge from "./Gauge.svelte";
  import Options from "./Options.svelte";
  import Party from "./Party.svelte";
  import type { Member, Scope, Simulation } from "./simulation.svelte";

  let { scope, menu, simulation }: { scope: Scope; menu: SimMenu; simulation: Simulation } = $props();

  const MODES = { prepared: "Prepared", foes: "Pick foes", balance: "Balance" };
  const PRECISIONS = [10, 5, 3, 2, 1];
  const STYLES = ["ruin", "cave", "field"] as const;
  const { suggestion, ready, foes: kinds } = untrack(() => menu);
  const { talent, hazard } = suggestion.setup;
  const mapped = $derived(GAMES[scope.game].simulator?.ground === "maps");
  const live = $derived(menu.party !== null);

  let mode = $state(Object.keys(suggestion.setup.foes ?? {}).length ? "foes" : "prepared");
  let party = $state<Member[]>(
    suggestion.party.map((record) => {
      const known = ready.find(({ value }) => value === record);
      return { record, name: known?.label ?? record.name, icon: known?.icon ?? record.icon };
    }),
  );
  let level = $state(suggestion.level);
  let encounter = $state(untrack(() => suggestion.setup.encounter || menu.encounters[0].value));
  let foes = $state({ ...suggestion.setup.foes });
  let foe = $state(Object.keys(suggestion.setup.foes ?? {})[0] ?? kinds[0].value);
  /** The ground is a style of ground, or after a # an encounter's map. */
  let ground = $state("ruin");
  let [dark, drawn] = $state([false, untrack(() => !live)]);
  let [depth, target, runs] = $state([1, 75, 1000]);
  let precision = $state<number | null>(null);
  let seed = $state<number | null>(null);

  function setup(): Setup {
    if (mode === "prepared") return { encounter, depth };
    const chosen = mode === "foes" ? { foes: { ...foes } } : {};
    if (!mapped) return { ...chosen, depth };
    if (ground.startsWith("#")) return { ...chosen, encounter: ground.slice(1) };
    const layout = mode === "balance" && drawn ? (seed ?? Math.floor(Math.random() * 1e6)) : null;
    return { ...chosen, style: ground as Setup["style"], dark, layout };
  }

  const who = $derived({ ...scope, ...(live ? {} : { party: party.map(({ record }) => record), level }) });

  function start(event: Event) {
    event.preventDefault();
    simulation.start({
      ...who,
      ...(mode === "balance" ? { foe, target } : precision ? { precision } : { runs }),
      setup: { ...setup(), talent, hazard },
      seed,
    });
  }
</script>

<form class="panel stack" onsubmit={start}>
  <h2>The party</h2>
  {#if menu.party}
    <p>{menu.party.length ? `${menu.party.join(", ")}, as they stand at this table.` : "Nobody has joined yet."}</p>
  {:else}
    <Party {scope} {menu} bind:party bind:level />
  {/if}
  {#if talent && party.length}<p class="faint">
      {party[0].name} is lent the talent and what it requires, unless somebody has it already.
    </p>{/if}
  {#if hazard}<p class="faint">The hazard is laid in front of each Hero.</p>{/if}

  <h2>The fight</h2>
  <div class="row" role="group" aria-label="Kind of fight">
    {#each Object.entries(MODES) as [id, label] (id)}
      <button type="button" class="button" aria-pressed={mode === id} onclick={() => (mode = id)}>{label}</button>
    {/each}
  </div>
  {#if mode === "prepared"}
    <label class="field">Encounter <select bind:value={encounter}><Options of={menu.encounters} /></select></label>
  {:else if mode === "foes"}
    <Foes {kinds} bind:foes />
    {#if Object.keys(foes).length}<Gauge order={{ ...who, setup: { ...setup(), talent, hazard } }} />{/if}
  {:else}
    <label class="field">Kind of foe <select bind:value={foe}><Options of={kinds} sorted /></select></label>
    <div class="row" role="group" aria-label="Difficulty">
      {#each Object.entries(menu.difficulties) as [name, chance] (name)}
        <button type="button" class="button level" aria-pressed={target === chance} onclick={() => (target = chance)}>
          {name}
        </button>
      {/each}
    </div>
    <label class="row">
      The party should win <input type="number" min="5" max="95" required bind:value={target} /> in 100
    </label>
  {/if}
  {#if mapped && mode !== "prepared"}
    <label class="field">
      Ground
      <select bind:value={ground}>
        {#each STYLES as style (style)}<option value={style}>A {style}</option>{/each}
        <optgroup label="The map of">
          {#each menu.encounters.filter(({ value }) => value && !value.includes("/")) as { value, label } (value)}
            <option value="#{value}">{label}</option>
          {/each}
        </optgroup>
      </select>
    </label>
    {#if !ground.startsWith("#")}
      <label class="row"><input type="checkbox" bind:checked={dark} /> In the dark</label>
      {#if live && mode === "balance"}
        <label class="row"><input type="checkbox" bind:checked={drawn} /> On a new map, to keep for later</label>
      {/if}
      {#if live && !(mode === "balance" && drawn)}
        <p class="faint">A party that is exploring a site meets them there.</p>
      {/if}
    {/if}
  {:else if !mapped && !live}
    <label class="row">Dungeon level <input type="number" min="1" max="9" required bind:value={depth} /></label>
  {/if}

  {#if mode !== "balance"}
    <label class="field">
      Stop
      <select bind:value={precision}>
        <option value={null}>At a set count</option>
        {#each PRECISIONS as points (points)}<option value={points}>When sure to within {points}%</option>{/each}
      </select>
    </label>
  {/if}
  <div class="row">
    {#if mode !== "balance" && !precision}
      <label class="field grow">Fights <input type="number" min="1" max="20000" required bind:value={runs} /></label>
    {/if}
    <label class="field grow">
      Seed <input type="number" min="0" max="1000000000" placeholder="Any" bind:value={seed} />
    </label>
  </div>
  <button class="button primary" disabled={simulation.busy}>
    <Icon name={mode === "balance" ? "scales" : "rolling-dices"} />
    <b>{mode === "balance" ? "Find an encounter" : "Run the fights"}</b>
  </button>
</form>

<style>
  form {
    gap: 10px;
  }
  .level {
    text-transform: capitalize;
  }
  label.row input[type="number"] {
    width: 4em;
  }
  .primary {
    justify-content: center;
  }
</style>
