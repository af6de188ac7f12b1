<script lang="ts">
  import { offers, useTable, type Offer } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import type { MultiverseView, Screen } from "../../wire";
  import { botOrders } from "./botOrders";

  /** This lists, for More, what can be settled at any moment of a fight: standing orders, the bots' orders and giving up. */
  let { screen, view, standing, parley }: { screen: Screen; view: MultiverseView; standing: Offer[]; parley: Offer[] } =
    $props();

  const table = useTable();
  // A foe is offered as the focus when it is tapped. Here, only the one in force is listed.
  const commands = $derived(botOrders(table, screen, view).filter(({ button }) => !button.subject || button.on));
  const inForce = $derived(commands.filter(({ button }) => button.on).map(({ button }) => button.label));
  const morale = $derived(table.questions("morale"));
</script>

<AnswerButtons of={standing} />
{#if commands.length}
  <h3>Orders for the bots{inForce.length ? `: ${inForce.join(", ")}` : ""}</h3>
  <div class="stack" role="group" aria-label="Orders for the bots" data-stays>
    <AnswerButtons of={commands} />
    <p class="faint">
      Tap a foe to have them focus on it. If they can afford to, they leave a boss's last blow to you.
    </p>
  </div>
{/if}
{#if morale.length}
  <h3>
    {view.retreating ? "The party is retreating" : parley.length ? "Parley, flee or surrender" : "Flee or surrender"}
  </h3>
  <AnswerButtons of={[...parley, ...offers(morale, "morale")]} />
{/if}
