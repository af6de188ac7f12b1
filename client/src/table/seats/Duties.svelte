<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import type { Screen } from "../../wire";
  import { useTable } from "../connection.svelte";

  /** This lists the parts of the referee's job, each of which can be handed to a bot and taken back. */
  let { screen, referee }: { screen: Screen; referee: string } = $props();

  const table = useTable();
  const duties = $derived(screen.chairs.filter((seat) => seat.kind === "duty" && seat.id !== "referee"));
</script>

<details>
  <summary>
    Hand to the automatic {referee} ({duties.filter((duty) => duty.automatic).length} of {duties.length})
  </summary>
  <div class="row">
    {#each duties as duty (duty.id)}
      <button
        class="button"
        aria-pressed={duty.automatic}
        onclick={() => table.send({ command: "automate", role: duty.id, on: !duty.automatic })}
      >
        <Icon name={duty.icon} />
        {duty.name}
      </button>
    {/each}
  </div>
</details>
