<script lang="ts">
  import { offers } from "../../table/connection.svelte";
  import AnswerButtons from "../../table/prompts/AnswerButtons.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { MonsterView, Question } from "../../wire";

  /** This offers the attacks on one foe, at first the likely one. The other foes are a tap away. */
  type Props = { question: Question; monsters: MonsterView[]; inspect: (id: string) => void };
  let { question, monsters, inspect }: Props = $props();

  const attacks = (monster: MonsterView) => offers([question], "attack", monster.id);
  const foes = $derived(monsters.filter((monster) => attacks(monster).length));
  let picked = $state<string>();
  const foe = $derived(
    foes.find(({ id }) => id === picked) ??
      foes.find((monster) => attacks(monster).some(({ button }) => button.suggested)) ??
      foes[0],
  );

  function keepInView(list: HTMLElement) {
    const chosen = foe && list.querySelector<HTMLElement>("[aria-pressed=true]");
    if (chosen) list.scrollTo(chosen.offsetLeft - (list.clientWidth - chosen.offsetWidth) / 2, 0);
  }
</script>

{#if foes.length > 1}
  <div class="row sideways foes" role="group" aria-label="Target" {@attach keepInView}>
    {#each foes as monster (monster.id)}
      <button class="button bad" aria-pressed={monster === foe} onclick={() => (picked = monster.id)}>
        <Icon name={monster.icon} />
        {monster.name}
        {#if monster.intention?.target}
          <small>→ {monster.intention.target === question.role ? "you" : monster.intention.label}</small>
        {/if}
      </button>
    {/each}
  </div>
{/if}
{#if foe}
  <div class="row">
    <button class="foe" onclick={() => inspect(foe.id)}>
      <b class="bad">{foe.name}</b>
      <small class="faint">
        Defense {foe.defense}{question.role in foe.defended ? ` · you defend ${foe.defended[question.role]}%` : ""}
      </small>
    </button>
    <div class="attacks"><AnswerButtons of={attacks(foe)} brief /></div>
  </div>
{/if}

<style>
  .foes {
    position: relative;
    gap: 4px;
  }
  .foes .button {
    min-height: 34px;
    padding: 2px 9px;
    color: var(--bad);
    font-size: 0.9rem;
  }
  .foe {
    display: flex;
    flex-direction: column;
    width: 11em;
    line-height: 1.1;
  }
  .attacks {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  @media (max-width: 700px) {
    .foe {
      flex-flow: row wrap;
      align-items: baseline;
      gap: 0 6px;
      width: 100%;
    }
    .attacks {
      gap: 4px;
      width: 100%;
      font-size: 0.9rem;
    }
    .attacks :global(.button) {
      flex: 1 1 auto;
      padding: 4px 7px;
    }
    .attacks :global(svg) {
      display: none;
    }
  }
</style>
