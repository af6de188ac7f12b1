<script lang="ts">
  import Switch from "../../ui/Switch.svelte";
  import type { Screen } from "../../wire";
  import { useTable } from "../connection.svelte";
  import { seatOf } from "../seats/seats";

  let { screen }: { screen: Screen } = $props();

  const table = useTable();
  const USUAL_HOURS = [1, 4, 12, 24, 48, 72, 168, 336];
  const deadlines = $derived([...new Set([...USUAL_HOURS, screen.deadline_hours])].sort((a, b) => a - b));
  const counted = (count: number, unit: string) => `${count} ${unit}${count === 1 ? "" : "s"}`;
</script>

<Switch
  name="Play by post"
  note="People answer in their own time. Votes wait for everybody, and standing orders play a missed turn."
  on={screen.tempo === "post"}
  flip={() => table.send({ command: "configure", tempo: screen.tempo === "post" ? "live" : "post" })}
/>
{#if screen.tempo === "post"}
  <label class="row">
    <b class="grow">Time to answer</b>
    <select
      value={screen.deadline_hours}
      onchange={(event) => table.send({ command: "configure", deadline_hours: Number(event.currentTarget.value) })}
    >
      {#each deadlines as hours (hours)}
        <option value={hours}>{hours % 24 ? counted(hours, "hour") : counted(hours / 24, "day")}</option>
      {/each}
    </select>
  </label>
{/if}
{#if (seatOf(screen, "referee")?.person ?? "host") === screen.me}
  <Switch
    name="Lock the plot"
    note="Until the next evening, only shopping, levels, letters and downtime are open."
    on={screen.plot_locked}
    flip={() => table.send({ command: "configure", plot_locked: !screen.plot_locked })}
  />
{/if}
