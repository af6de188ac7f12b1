<script lang="ts">
  import { explain } from "../api";
  import { keepKey, keepName, myName } from "../keys";
  import { useTable } from "../table/connection.svelte";
  import type { Summary, Ticket } from "../wire";
  import Notice from "./Notice.svelte";

  const table = useTable();
  let name = $state(myName());
  let failure = $state("");

  async function join(event: Event) {
    event.preventDefault();
    try {
      keepKey(table.id, (await table.fetch<Ticket>("/people", { name })).key);
      keepName(name);
      table.open();
    } catch (error) {
      failure = explain(error);
    }
  }
</script>

{#await table.fetch<Summary>("") then { title, status }}
  <Notice message={title} icon="torch">
    <p class="faint">{status}. You are invited.</p>
    <form class="stack" onsubmit={join}>
      <label class="field">Your name <input required maxlength="40" bind:value={name} /></label>
      {#if failure}<p class="bad" role="alert">{failure}</p>{/if}
      <button class="button primary"><b>Join the table</b></button>
    </form>
  </Notice>
{:catch error}
  <Notice message={explain(error)} />
{/await}

<style>
  button {
    justify-content: center;
  }
</style>
