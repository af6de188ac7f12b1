<script lang="ts">
  import { offers, useTable, type Offer } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import type { MultiverseView } from "../../wire";
  import { suggesting, undecidedDay } from "./asked";

  /** On a settlement day each Hero picks an activity, and the party spends the day. */
  let { view, spend }: { view: MultiverseView; spend: Offer[] } = $props();

  const table = useTable();
  const days = $derived(table.questions("errands"));
  const undecided = $derived(undecidedDay(table));
  const silver = ({ button }: Offer): number => button.answer.errand.silver ?? 0;
  const planned = $derived(
    view.actors.filter(({ errands, id }) => errands.length && !days.some(({ subject }) => subject === id)),
  );
</script>

{#each days as day (day.subject)}
  {const all = $derived(offers([day], "errand"))}
  {const bribed = $derived(
    all.filter(({ button }) => all.some((offer) => silver(offer) && offer.button.label === button.label)),
  )}
  {const picked = $derived(bribed.find(({ button }) => button.on))}
  {const listed = $derived(all.filter((offer) => !bribed.includes(offer) || offer === (picked ?? bribed[0])))}
  {const chosen = $derived(listed.filter(({ button }) => button.on))}
  {const others = $derived(
    listed
      .filter(({ button }) => !button.on)
      .toSorted((a, b) => Number(!!a.button.barred) - Number(!!b.button.barred))
      .map((offer) => suggesting(offer, false)),
  )}
  <h3>{day.title}</h3>
  <div class="cards" data-stays><AnswerButtons of={chosen.length ? chosen : others} /></div>
  {#if picked}
    <div class="row" role="group" aria-label="Silver to spend" data-stays>
      <span>Silver to spend</span>
      <AnswerButtons
        brief
        of={bribed.map((offer) => ({
          ...offer,
          button: { ...offer.button, label: String(silver(offer)), icon: "", cost: "", odds: undefined },
        }))}
      />
    </div>
  {/if}
  {#if chosen.length && others.length}
    <details>
      <summary>Other ways to spend it</summary>
      <div class="cards" data-stays><AnswerButtons of={others} /></div>
    </details>
  {/if}
{/each}
{#if planned.length}
  <p class="faint">{planned.map(({ name, errands }) => `${name}: ${errands.join(" and ")}`).join(" · ")}</p>
{/if}
<AnswerButtons of={spend.map((offer) => suggesting(offer, !undecided && !offer.button.barred))} />
