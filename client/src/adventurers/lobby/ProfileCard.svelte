<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import type { Profile } from "../../wire";
  import { catalog } from "../catalog";
  import Traits from "../sheet/Traits.svelte";

  let { profile, pick }: { profile: Profile; pick: () => void } = $props();
</script>

<button class="button" onclick={pick}>
  <span class="spoken">Play the</span>
  <span class="head">
    <span class="face"><Icon name={profile.icon} size="46px" /></span>
    <span>
      <b class="story">{profile.name}</b>
      <span class="faint">{profile.specials.map((special) => catalog.specials[special].name).join(" · ")}</span>
    </span>
  </span>
  <span class="story grow"><i>{profile.text}</i></span>
  <Traits traits={profile.traits} inert />
</button>

<style>
  button {
    flex-direction: column;
    align-items: stretch;
    padding: 10px 12px;
  }
  .head {
    display: flex;
    align-items: center;
    gap: 10px;
  }
  .face {
    color: var(--friend);
  }
  b {
    display: block;
    font-size: 1.3rem;
    line-height: 1.1;
  }
  i {
    font-size: 0.98rem;
  }
</style>
