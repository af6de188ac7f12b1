<script lang="ts">
  import { call, explain, Refused } from "../api";
  import { invitation, keepKey, keepName, myName, seatKey } from "../keys";
  import { useTable } from "../table/connection.svelte";
  import Loading from "../ui/Loading.svelte";
  import type { Summary, SeatKey } from "../wire";
  import Notice from "./Notice.svelte";

  const table = useTable();
  let name = $state(myName());
  let failure = $state("");
  let joining = false;

  async function join(event: Event) {
    event.preventDefault();
    // On a slow network, a second tap would seat a twin.
    if (joining) return;
    joining = true;
    try {
      keepKey(table.id, (await call<SeatKey>(`/tables/${table.id}/people`, invitation(), { name })).key);
      keepName(name);
      table.open();
    } catch (error) {
      [failure, joining] = [explain(error), false];
    }
  }
</script>

{#await call<Summary>(`/tables/${table.id}`, invitation())}
  <Loading text="Finding the table…" whole />
{:then { title, status }}
  <Notice message={title} icon="torch">
    <p class="story"><i>{status}. A seat is waiting for you.</i></p>
    <form class="stack" onsubmit={join}>
      <label class="field">
        Your name <input required maxlength="40" autocomplete="nickname" enterkeyhint="go" bind:value={name} />
      </label>
      {#if failure}<p class="bad" role="alert">{failure}</p>{/if}
      <button class="button primary"><b>Join the table</b></button>
    </form>
    <p class="faint">
      Have a seat here already? Open Invite on the device that has it, or ask the host for your seat link.
    </p>
  </Notice>
{:catch error}
  {#if error instanceof Refused && !invitation() && !seatKey(table.id)}
    <Notice message="This link is not an invitation">
      <p>
        Ask the host for the link under <b>Invite</b>. If you are the host, open the link that <code>delve</code> printed,
        or start it again for a new one.
      </p>
    </Notice>
  {:else}
    <Notice message={explain(error)} retry={!(error instanceof Refused)} />
  {/if}
{/await}

<style>
  input {
    text-align: center;
  }
</style>
