<script lang="ts">
  import type { ReplayProps } from "../../games";
  import type { AdventurersView } from "../../wire";
  import Pools from "../Pools.svelte";
  import Battlefield from "./Battlefield.svelte";

  let { view, first }: ReplayProps<AdventurersView> = $props();
</script>

{#if view.scene}
  <Pools {view} />
  <div class="room">
    <Battlefield {view} scene={view.scene} fight={view.fight ?? first.fight!} />
  </div>
{/if}

<style>
  .room {
    position: relative;
    height: clamp(280px, 100dvh - 400px, 420px);
    overflow: hidden;
    border-radius: 10px;
  }
</style>
