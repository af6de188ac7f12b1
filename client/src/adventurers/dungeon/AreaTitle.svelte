<script lang="ts">
  import FaceButton from "../../pictures/FaceButton.svelte";
  import { SCENE } from "../../pictures/subjects.svelte";
  import { useTable } from "../../table/connection.svelte";
  import { isReferee } from "../../table/seats/seats";
  import type { SceneView, AdventurersView } from "../../wire";
  import Term from "../Term.svelte";

  /** This names the area, beside its picture. In a fight it keeps to one line. */
  let { view, scene }: { view: AdventurersView; scene: SceneView } = $props();

  const table = useTable();
  const area = $derived(view.chart.find(({ id }) => id === scene.area)!);
</script>

<div class={["title", { slim: view.fight }]}>
  {#if table.screen?.pictures?.[SCENE] || (isReferee(table.screen!) && !view.fight)}
    <span class="picture">
      <FaceButton subject={{ id: SCENE, name: area.name }} icon={area.icon} width="24px" size="small" />
    </span>
  {/if}
  <div class="words">
    <h2>{area.name}</h2>
    {#if !view.fight}
      <span class="faint">
        <Term rule="safety">{area.kind === "stairs" ? "" : area.size} {area.kind}, {area.safety}</Term>
      </span>
    {/if}
    {#if scene.risky}<b class="risky"><Term rule="risky">Risky{view.fight ? "" : " ground"}</Term></b>{/if}
  </div>
</div>

<style>
  .title {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 8px;
    min-width: 0;
  }
  .words {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 8px;
    min-width: 0;
  }
  h2 {
    font-size: 1.3em;
  }
  .risky {
    color: var(--accent);
    font-size: 0.85rem;
    white-space: nowrap;
  }
  .picture {
    --picture-height: clamp(44px, 9vw, 14dvh);
    display: flex;
    flex: none;
    max-width: 40%;
  }
  .slim .picture {
    --picture-height: 30px;
  }
  .slim .words {
    flex-wrap: nowrap;
  }
  .slim h2 {
    overflow: hidden;
    font-size: 1.05rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
