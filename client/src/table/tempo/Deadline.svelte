<script lang="ts">
  import { explain } from "../../api";
  import { warn } from "../../notices.svelte";
  import type { Nudged, Screen } from "../../wire";
  import { useTable } from "../connection.svelte";
  import { loadNoticeSettings, noticeSettings } from "../notices/settings.svelte";
  import { isSeated } from "../seats/seats";
  import { hidden } from "./hidden.svelte";
  import { when } from "./words";

  /** By post, this stands beside the latest line, where no question crowds it out: my own deadline, and Nudge. */
  let { screen }: { screen: Screen } = $props();

  const table = useTable();
  const mine = $derived(screen.waits.find(({ person, kind }) => person === screen.me && kind === "turn")?.until);
  const others = $derived(screen.waits.map(({ person }) => person).filter((person) => person !== screen.me));
  const awaited = $derived(others.join());
  const mayNudge = $derived(
    (isSeated(screen) || screen.host) && others.some((person) => noticeSettings.now?.reached.includes(person)),
  );
  let nudged = $state("");
  let nudging = false;

  $effect(() => {
    nudged = "";
    if (awaited && table.status === "open") loadNoticeSettings(table).catch(() => {});
  });

  async function nudge() {
    if (nudging) return;
    nudging = true;
    try {
      const { names } = await table.fetch<Nudged>("/nudges", undefined, "POST");
      nudged = `A nudge is on its way to ${new Intl.ListFormat("en-GB").format(names)}.`;
    } catch (error) {
      warn(explain(error));
    }
    nudging = false;
  }
</script>

{#if mine}<p><span>Your turn until</span> <b>{when(mine)}</b></p>{/if}
{#if screen.proposal && hidden.proposal === screen.proposal.id}
  <button onclick={() => (hidden.proposal = "")}>See the proposal</button>
{/if}
{#if mayNudge}
  <button title={nudged || "Send a notice to those who are awaited"} onclick={nudge}>
    {nudged ? "Nudged" : "Nudge"}
  </button>
  <span class="spoken" role="status">{nudged}</span>
{/if}

<style>
  p,
  button {
    flex: none;
    align-content: center;
    padding: 0 8px;
    border-left: 1px solid var(--rule);
    white-space: nowrap;
  }
  button {
    color: var(--accent);
    text-decoration: underline;
    outline-offset: -2px;
  }
  @media (max-width: 700px) {
    p > * {
      display: block;
    }
  }
</style>
