<script lang="ts">
  import { call, explain } from "../../api";
  import { hostKey, keepHostKey } from "../../keys";
  import type { PersonView, Invitation, Screen, SeatKey } from "../../wire";
  import { useTable } from "../connection.svelte";
  import SecretLink from "./SecretLink.svelte";

  let { screen, owner, changed }: { screen: Screen; owner: boolean; changed: () => void } = $props();

  const table = useTable();
  let outcome = $state<{ text: string; link?: Invitation; failed?: boolean }>();

  async function attempt(action: () => Promise<typeof outcome>, question = "") {
    if (question && !confirm(question)) return;
    outcome = await action().catch((error) => ({ text: explain(error), failed: true }));
    changed();
  }

  const addDevice = () =>
    attempt(async () => ({
      link: await table.fetch<Invitation>("/keys", undefined, "POST"),
      text: "Open this on your other device. Whoever has it plays as you.",
    }));

  const reissue = ({ id, name, present }: PersonView) =>
    attempt(
      async () => ({
        link: await table.fetch<Invitation>(`/people/${id}/key`, undefined, "PUT"),
        text: `Send this to ${name} alone. Their earlier links have stopped working.`,
      }),
      present ? `${name} is here now, and will be signed out until they open the new link. Go on?` : "",
    );

  const lockOut = ({ id, name }: PersonView) =>
    attempt(async () => {
      await table.fetch(`/people/${id}/key`, undefined, "DELETE");
      return { text: `${name} is locked out, and the invitation is new.` };
    }, `Lock ${name} out of this table?`);

  const replaceInvitation = () =>
    attempt(async () => {
      await table.fetch("/invitation", undefined, "PUT");
      return { text: "The invitation is new. Everyone who has joined keeps their place." };
    });

  const replaceHostKey = () =>
    attempt(async () => {
      table.hangUp();
      try {
        keepHostKey((await call<SeatKey>("/host/key", hostKey(), undefined, "PUT")).key);
      } finally {
        table.open();
      }
      return { text: "Only this browser is the host now." };
    }, "Every other browser will stop being the host, and so will the link that delve printed. Go on?");
</script>

<details>
  <summary>{screen.host ? "Seat links and lost devices" : "Play on another device"}</summary>
  <div class="stack">
    {#if screen.host}
      {#each screen.people.filter(({ id }) => id !== screen.me) as person (person.id)}
        <div class="row" role="group" aria-label={person.name}>
          <b class="grow">{person.name}</b>
          <button class="button" onclick={() => reissue(person)}>New seat link</button>
          <button class="button" onclick={() => lockOut(person)}>Lock out</button>
        </div>
      {/each}
    {/if}
    <div class="row">
      <button class="button" onclick={addDevice}>Link to my seat</button>
      {#if screen.host}<button class="button" onclick={replaceInvitation}>Replace the invitation</button>{/if}
      {#if owner}<button class="button" onclick={replaceHostKey}>Sign out other hosts</button>{/if}
    </div>
    {#if outcome}
      <p class={{ bad: outcome.failed }} role="status">{outcome.text}</p>
      {#key outcome}
        <div class="stack" {@attach (shown) => shown.scrollIntoView({ block: "nearest" })}>
          {#if outcome.link}<SecretLink link={outcome.link} label="Seat link" />{/if}
        </div>
      {/key}
    {/if}
  </div>
</details>
