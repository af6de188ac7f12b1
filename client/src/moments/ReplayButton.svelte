<script lang="ts">
  import { explain } from "../api";
  import { useTable } from "../table/connection.svelte";
  import { useDrawers } from "../table/drawers.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { Replay } from "../wire";

  /** This starts a replay of what has happened `since` this person last looked, or since their last turn. */
  let { since, label, started }: { since: "seen" | "turn"; label: string; started?: () => void } = $props();

  const [table, drawers] = [useTable(), useDrawers()];
  let whyNotReplay = $state("");

  async function start() {
    try {
      const replay = await table.fetch<Replay>(`/replay?since=${since}`);
      const nothing = replay.shortened ? "That is too far back to replay." : "Nothing has happened since.";
      whyNotReplay = replay.moments.length ? "" : nothing;
      if (whyNotReplay) return;
      table.replay = replay;
      drawers.showStage();
      started?.();
    } catch (error) {
      whyNotReplay = explain(error);
    }
  }
</script>

<button class="button" onclick={start} onblur={() => (whyNotReplay = "")}><Icon name="backward-time" /> {label}</button>
{#if whyNotReplay}<span class="faint" role="status">{whyNotReplay}</span>{/if}
