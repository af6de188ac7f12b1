<script module lang="ts">
  /** For a type of answer, how to give it at this table, if the table would take one now. */
  export type Stager = (type: string) => ((answer: Record<string, unknown>) => unknown) | undefined;
</script>

<script lang="ts">
  import { explain } from "../api";
  import { download } from "../download";
  import { hostKey, myName } from "../keys";
  import { warn } from "../notices.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { KeptFight } from "../wire";
  import { keyOf, type Simulation } from "./simulation.svelte";

  let { simulation, stager }: { simulation: Simulation; stager?: Stager } = $props();

  const [order, balanced] = $derived([simulation.order!, simulation.progress?.balanced]);
  const here = $derived(balanced && !order.setup.encounter && typeof order.setup.layout !== "number");
  const stage = $derived(balanced && stager?.(balanced.answer.type));
  let name = $state("");
  let kept = $state(false);
  const apologize = (error: unknown) => warn(explain(error));

  async function keep(in_library: boolean) {
    const { id, pack } = await simulation.fetch<KeptFight>("/pack", { name, in_library });
    if (in_library) kept = true;
    else download(`${id}.toml`, new Blob([pack], { type: "application/toml" }));
  }

  async function play(referee: boolean) {
    const { id } = await simulation.fetch<{ id: string }>("/table", { name: myName() || "Host", referee });
    location.assign(`/t/${id}`);
  }
</script>

{#if stager && here}
  <div class="row">
    <button class="button primary" disabled={!stage} onclick={() => stage?.(balanced!.answer)}>
      <Icon name="crossed-swords" /> <b>Set them on the party</b>
    </button>
    {#if !stage}<span class="faint">That has to wait until the party is free.</span>{/if}
  </div>
{:else if !order.table && !order.pack}
  <div class="row">
    <button class="button" onclick={() => play(false).catch(apologize)}>
      <Icon name="crossed-swords" /> Play it yourself
    </button>
    <button class="button" onclick={() => play(true).catch(apologize)}>
      <Icon name="gavel" /> Referee it at a new table
    </button>
  </div>
{/if}
{#if balanced?.keepable}
  <div class="row">
    <input class="grow" aria-label="Name of the encounter" placeholder="Name it" maxlength="40" bind:value={name} />
    {#if keyOf(order) === hostKey()}
      <button class="button" disabled={kept} onclick={() => keep(true).catch(apologize)}>
        <Icon name="bookshelf" /> Keep in the library
      </button>
    {/if}
    <button class="button" onclick={() => keep(false).catch(apologize)}>
      <Icon name="scroll-unfurled" /> Save as a file
    </button>
  </div>
  {#if kept}<p class="good" role="status">
      Kept. New tables have it, and it can be edited under <a href="/homebrew">Homebrew</a>.
    </p>{/if}
{/if}

<style>
  input {
    flex-basis: 9em;
  }
</style>
