<script lang="ts">
  import { call, explain } from "../api";
  import { invitation, keepKey, keepName, myName } from "../keys";
  import { useTable } from "../table/connection.svelte";
  import type { Summary, Ticket } from "../wire";
  import Notice from "./Notice.svelte";

  const table = useTable();
  let name = $state(myName());
  let failure = $state("");

  async function join(event: Event) {
    event.preventDefault();
    try {
      keepKey(table.id, (await call<Ticket>(`/tables/${table.id}/people`, invitation(), { name })).key);
      keepName(name);
      table.open();
    } catch (error) {
      failure = explain(error);
    }
  }
</script>

{#await call<Summary>(`/tables/${table.id}`, invitation()) then { title, status }}
  <Notice message={title} icon="torch">
    <p class="faint">{status}. You are invited.</p>
    <form class="stack" onsubmit={join}>
      <label class="field">Your name <input required maxlength="40" bind:value={name} /></label>
      {#if failure}<p class="bad" role="alert">{failure}</p>{/if}
      <button class="button primary"><b>Join the table</b></button>
    </form>
    <p class="faint">
      Have a seat here already? Open Invite on the device that has it, or ask the host for your seat link.
    </p>
  </Notice>
{:catch error}
  <Notice message={explain(error)} />
{/await}

<style>
  button {
    justify-content: center;
  }
</style>
