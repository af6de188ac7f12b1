<script lang="ts">
  import { offers, useTable, type Offer } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import FormButton from "../../table/prompts/FormButton.svelte";
  import Waiting from "../../table/prompts/Waiting.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { Question, Screen, AdventurersView } from "../../wire";
  import type { Aiming } from "../fight/aiming.svelte";
  import PartyOrders from "../fight/PartyOrders.svelte";
  import QuickActions from "../sheet/QuickActions.svelte";
  import Term from "../Term.svelte";
  import { attemptForm, extras, moves, volunteers, waysToKeep } from "./answers";
  import Keeping from "./Keeping.svelte";
  import OwnWords from "./OwnWords.svelte";

  /** This lists, by purpose, every answer that the question bar may have left out. `chosen` is the die to keep. */
  type Props = { screen: Screen; view: AdventurersView; question?: Question; chosen?: string; aiming: Aiming };
  let { screen, view, question, chosen, aiming }: Props = $props();

  const table = useTable();
  const group = (name: string, subject?: string) => offers(question ? [question] : [], name, subject);
  const monsters = $derived(view.scene?.monsters ?? []);
  const loot = $derived(view.fight ? [] : (view.scene?.loot ?? []));
  const foes = $derived(monsters.filter(({ id }) => aiming.attacksOn(id).length));
  const lesser = $derived(question ? extras(table, question) : []);
  const attempt = $derived(question && attemptForm(table, question));
  // Every sheet offers an item to the whole party, so one is enough.
  const takers = (item: string) =>
    table
      .questions("sheet")
      .map((sheet) => offers([sheet], "take", item))
      .find((of) => of.length) ?? [];
</script>

{#snippet part(title: string, of: Offer[], brief = false)}
  {#if of.length}
    <div class="stack" role="group" aria-label={title}>
      <h3>{title}</h3>
      <div class={brief ? "row" : "cards"}><AnswerButtons {of} {brief} /></div>
    </div>
  {/if}
{/snippet}

{#if question?.kind === "keep"}
  {const ways = $derived(waysToKeep(question, chosen))}
  <h3>
    {#if group("die", chosen).length}
      <Term rule="hand_over">Leave it to the gamemaster, or take it over</Term>
    {:else}
      <Term rule="narration">What comes of it?</Term>
    {/if}
  </h3>
  <OwnWords />
  <div class="cards"><Keeping of={ways} /></div>
  {@render part("Specials", [...group("boost"), ...group("sweep")])}
{/if}
{#each loot as item (item.id)}
  <p><Icon name={item.icon} /> <b>{item.name}.</b> {item.does}.</p>
  <div class="row"><AnswerButtons of={takers(item.id)} brief /></div>
{/each}
{#if lesser.length || attempt}
  <div class="cards">
    <AnswerButtons of={lesser} />
    {#if attempt}<FormButton {...attempt} />{/if}
  </div>
{/if}
{#if question}
  {#each view.scene?.puzzle?.approaches ?? [] as approach, index (index)}
    {@render part(approach, volunteers(question, index), true)}
  {/each}
{/if}
{#each question?.kind === "orders" ? monsters : [] as { id, name } (id)}
  <div data-stays>{@render part(`${name} goes for`, group("attack", id), true)}</div>
{/each}
{@render part("Go elsewhere", [...group("elsewhere"), ...group("travel")])}
{@render part("Force what lies ahead", group("force"))}
{@render part(
  "Move again with Fast",
  question ? moves(question).filter(({ button }) => button.answer.type === "dash") : [],
)}
{@render part("Add a detail with Magic", group("magic"))}
{#each table.questions("hand_over") as trade (trade.role + trade.subject)}
  {@render part(trade.title, offers([trade], "main"))}
{/each}
<QuickActions {view} role={question?.role} />
<PartyOrders {screen} {view} role={question?.role} />
{#if foes.length > 1}
  <h3>Aim at</h3>
  <div class="row" role="group" aria-label="Target">
    {#each foes as { id, name, icon } (id)}
      <button class="button" aria-pressed={id === aiming.foe} onclick={() => aiming.pick(id)}>
        <Icon name={icon} />
        {name}
      </button>
    {/each}
  </div>
{/if}
<Waiting {screen} />
<p class="faint nothing">There is nothing else to do just now.</p>

<style>
  h3 {
    margin-top: 4px;
    color: var(--accent);
    font-size: 1.05rem;
  }
  .nothing:not(:only-child) {
    display: none;
  }
</style>
