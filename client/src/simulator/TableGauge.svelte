<script module lang="ts">
  import type { Setup } from "../wire";

  /** This returns the fight that a form would start, if it is one of the forms that start a fight. */
  export function setupOf(type: string, values: Record<string, unknown>): Setup | undefined {
    if (type === "stage_prepared") return { encounter: String(values.encounter) };
    if (type !== "improvise" && type !== "stage_fight") return undefined;
    const foes: Record<string, number> = {};
    for (const place of ["first", "second", "third"]) {
      const [id, count] = [values[place] as string, Number(values[`${place}_count`])];
      if (id) foes[id] = (foes[id] ?? 0) + count;
    }
    return { foes, style: values.style as Setup["style"], dark: values.dark as boolean | undefined };
  }
</script>

<script lang="ts">
  import { useTable } from "../table/connection.svelte";
  import Gauge from "./Gauge.svelte";

  /** This gauges a `setup`, or else the fight that is on, for the table's party. A new `moment` is read afresh. */
  let { setup = {}, moment = [] }: { setup?: Setup; moment?: unknown[] } = $props();

  const table = useTable();
</script>

<Gauge order={{ game: table.screen!.view.game, table: table.id, setup }} moment={moment.join()} />
