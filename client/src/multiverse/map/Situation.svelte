<script lang="ts">
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { MultiverseView } from "../../wire";

  /** This says in a line or two what is about to land, what the fight is for and how a boss stands. It opens the rest. */
  let { view }: { view: MultiverseView } = $props();

  let open = $state(false);
  const bosses = $derived(
    view.actors.flatMap(({ name, icon, boss, fate }) => (boss?.begun && !fate ? { name, icon, ...boss } : [])),
  );
  const foes = $derived(
    view.actors.filter(({ side, fate, unseen }) => side === "adversaries" && !fate && !unseen).length,
  );
  const lines = $derived(
    [
      ...view.announced.map(({ name, caught }) => ({
        kind: "bad",
        icon: "hazard-sign",
        name,
        text: ` lands next round${caught.length ? `, on ${caught.join(", ")}` : ""}`,
      })),
      ...[view.objective ?? []]
        .flat()
        .map(({ name, icon, status }) => ({ kind: "goal", icon, name, text: `: ${status}` })),
      ...bosses.map(({ name, phase, begun, phases }) => ({
        kind: "boss",
        icon: "crown",
        name,
        text: `: ${phase}${phases > 1 ? ` (${begun} of ${phases})` : ""}`,
      })),
    ].slice(0, 2),
  );
</script>

{#if lines.length}
  <button class={["situation", { single: lines.length === 1 }]} onclick={() => (open = true)}>
    {#each lines as { kind, icon, name, text }, index (index)}
      <span class={kind}><Icon name={icon} size="1.1em" /> <b>{name}</b>{text}<span class="spoken">.</span></span>
    {/each}
  </button>
{:else if foes && view.phase !== "ended"}
  <p class="faint count">{foes} {foes > 1 ? "foes" : "foe"} in sight</p>
{/if}
{#if open}
  <Dialog title="How the fight stands" icon="crossed-swords" close={() => (open = false)}>
    {#each view.announced as { name, text, caught }, index (index)}
      <p>
        <Icon name="hazard-sign" />
        <b>{name}</b> hits the red squares next round: {text}
        {#if caught.length}<b>In its way: {caught.join(", ")}.</b>{/if}
      </p>
    {/each}
    {#if view.objective}
      <h3><Icon name={view.objective.icon} /> {view.objective.name}</h3>
      <p>{view.objective.rule}</p>
      <p><b>Now: {view.objective.status}.</b></p>
    {/if}
    {#each bosses as { name, icon, phase, begun, phases }, index (index)}
      <h3><Icon name={icon} /> {name}</h3>
      <p>Phase {begun} of {phases}: <b>{phase}</b>.</p>
    {/each}
  </Dialog>
{/if}

<style>
  button {
    display: grid;
    flex: 1;
    align-content: center;
    align-self: stretch;
    min-width: 0;
    font-size: 0.82rem;
    line-height: 1.15;
    outline-offset: -2px;
  }
  button > span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 1;
    line-clamp: 1;
  }
  .count {
    font-size: 0.85rem;
    line-height: 1;
  }
  .single > span {
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  :is(.goal, .boss) > :global(svg) {
    color: var(--gold);
  }
  @container rail (min-width: 800px) {
    button {
      display: flex;
      align-items: center;
      gap: 24px;
      font-size: 0.95rem;
    }
  }
</style>
