<script lang="ts">
  import type { Screen } from "../../wire";
  import { useTable } from "../connection.svelte";

  let { screen }: { screen: Screen } = $props();

  const table = useTable();
  const others = $derived(
    screen.awaited.filter(
      ({ role }) => !screen.questions.some((question) => question.blocking && question.role === role),
    ),
  );
</script>

{#each others as { role, name, away } (role)}
  <p class="row faint">
    <span>Waiting for {name}{away ? ", who is away" : ""}…</span>
    {#if screen.host && role !== "party"}
      <button onclick={() => table.pass(role)}>Answer for them</button>
    {/if}
  </p>
{/each}
{#if screen.may_hurry}
  <p class="faint"><button onclick={() => table.send({ command: "hurry" })}>Skip ahead</button></p>
{/if}

<style>
  button {
    min-height: 32px;
    padding: 4px;
    text-decoration: underline;
  }
</style>
