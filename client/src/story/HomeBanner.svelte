<script lang="ts">
  import SceneBackdrop from "../looks/SceneBackdrop.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { LookView, SagaView } from "../wire";

  /** This heads the page between adventures: a picture of home, the road so far, and how the nemesis is doing. */
  let { saga, look }: { saga: SagaView; look: LookView } = $props();

  const ICONS = { victory: "laurels-trophy", defeat: "tombstone", retreat: "run" };
  const done = $derived(saga.number > 1 ? saga.history.slice(1 - saga.number) : []);
</script>

<header data-stage>
  <SceneBackdrop {look} />
  <div>
    <h2>At home</h2>
    <span aria-hidden="true">
      {#each { length: saga.length }, index (index)}
        {const outcome = $derived(done[index]?.outcome)}
        <i class={{ past: index < saga.number - 1, next: index === saga.number - 1 }}>
          <Icon name={outcome ? ICONS[outcome] : index === saga.length - 1 ? saga.icon : ""} size="15px" />
        </i>
      {/each}
    </span>
    <p class="story">
      {saga.number < saga.length ? `Adventure ${saga.number} of ${saga.length}` : "The finale"}. {saga.nemesis}
    </p>
  </div>
</header>

<style>
  header {
    position: relative;
    display: grid;
    flex: none;
    align-items: end;
    min-height: clamp(8.5rem, 27dvh, 18rem);
    margin: -12px -12px 0;
    overflow: hidden;
    border-radius: 11px 11px 0 0;
  }
  div {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 4px;
    padding: 26px 10px 8px;
    background: linear-gradient(#140d0600, #140d06a6 30px, #140d06d0);
    color: #fff3d9;
    text-align: center;
    text-shadow: 0 1px 3px #000;
  }
  span {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 12px;
    background: linear-gradient(#fff3d977 0 0) center / 100% 1px no-repeat;
  }
  i {
    display: grid;
    place-content: center;
    width: 22px;
    height: 22px;
    border: 1px solid #fff3d9aa;
    border-radius: 50%;
    background: #2b2118;
  }
  .past {
    background: #fff3d9;
    color: #2b2118;
  }
  .next {
    border: 3px solid #f0bd55;
    box-shadow: 0 0 8px #f0bd55;
  }
</style>
