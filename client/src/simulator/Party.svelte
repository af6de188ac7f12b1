<script lang="ts">
  import { untrack } from "svelte";
  import { call } from "../api";
  import Icon from "../ui/Icon.svelte";
  import type { RosterEntry, SimMenu } from "../wire";
  import { keyOf, type Member, type Scope } from "./simulation.svelte";

  type Props = { scope: Scope; menu: SimMenu; party: Member[]; level: number | null };
  let { scope, menu, party = $bindable(), level = $bindable() }: Props = $props();

  const MOST = 6;
  let roster = $state.raw<RosterEntry[]>([]);
  // The ready ones will do if the roster cannot be had.
  untrack(() => call<RosterEntry[]>(`/heroes/${scope.game}/roster`, keyOf(scope))).then(
    (all) => (roster = all.filter(({ mistake }) => !mistake)),
    () => {},
  );
  const groups = $derived({
    "Your roster": roster.map(({ hero, title }) => ({ record: hero, name: hero.name, icon: hero.icon, note: title })),
    "Ready to play": menu.ready.map(({ value, label, icon, note }) => ({ record: value, name: label, icon, note })),
  });

  function add({ currentTarget: select }: { currentTarget: HTMLSelectElement }) {
    party.push(Object.values(groups).flat()[select.selectedIndex - 1]);
    select.selectedIndex = 0;
  }
</script>

<ul class="row">
  {#each party as { name, icon }, index (index)}
    <li>
      <button type="button" class="button" aria-label="Take {name} out" onclick={() => party.splice(index, 1)}>
        <Icon name={icon} size="1.5em" />
        {name} <span class="faint">✕</span>
      </button>
    </li>
  {/each}
</ul>
<div class="row">
  <select class="grow" aria-label="Add to the party" disabled={party.length >= MOST} onchange={add}>
    <option>Add somebody…</option>
    {#each Object.entries(groups).filter(([, members]) => members.length) as [label, members] (label)}
      <optgroup {label}>
        {#each members as { name, note }, index (index)}<option>{name}{note ? ` (${note})` : ""}</option>{/each}
      </optgroup>
    {/each}
  </select>
  <select aria-label="Level" bind:value={level}>
    <option value={null}>Own level</option>
    {#each { length: menu.top_level }, index (index)}<option value={index + 1}>Level {index + 1}</option>{/each}
  </select>
</div>
