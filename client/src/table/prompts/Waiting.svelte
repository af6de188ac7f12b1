<script lang="ts">
  import type { Screen } from "../../wire";
  import { useTable } from "../connection.svelte";
  import PostWaiting from "../tempo/PostWaiting.svelte";

  let { screen }: { screen: Screen } = $props();

  const table = useTable();
  const others = $derived(
    screen.awaited.filter(
      ({ role }) => !screen.questions.some((question) => question.blocking && question.role === role),
    ),
  );
</script>

{#if screen.plot_locked || screen.waits.length}
  <PostWaiting {screen} />
{:else if others.length || screen.may_hurry}
  <div class="row faint">
    {#each others as { role, name, away } (role)}
      <p>
        <i class="story">Waiting for {name}{away ? ", who is away" : ""}…</i>
        {#if screen.host && role !== "party"}
          <button onclick={() => table.pass(role)}>Answer for them</button>
        {/if}
      </p>
    {/each}
    {#if screen.may_hurry}<button onclick={() => table.send({ command: "hurry" })}>Skip ahead</button>{/if}
  </div>
{/if}

<style>
  div {
    gap: 0 12px;
  }
  button {
    min-height: 28px;
    padding: 0 4px;
    color: var(--accent);
    text-decoration: underline;
  }
</style>
