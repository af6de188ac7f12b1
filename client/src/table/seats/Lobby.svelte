<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Screen } from "../../wire";
  import Waiting from "../prompts/Waiting.svelte";
  import Invite from "./Invite.svelte";
  import Seats from "./Seats.svelte";

  /** A lobby shows whom to play, the seats, the invitation, and then the game's own choice of what to play. */
  type Props = { screen: Screen; newcomer?: Snippet; title: string; choiceFirst?: boolean; children: Snippet };
  let { screen, newcomer, title, choiceFirst = false, children }: Props = $props();
</script>

<div class="lobby stack">
  {#if newcomer}
    <section class="panel stack">
      <h2>Who will you be?</h2>
      {@render newcomer()}
    </section>
  {/if}
  <div class="cards pair" style:order={choiceFirst ? 1 : undefined}>
    <section class="panel stack">
      <h2>The party</h2>
      <Seats {screen} />
    </section>
    <section class="panel stack">
      <h2>Invite friends</h2>
      <Invite />
    </section>
  </div>
  <section class="panel stack">
    <h2>{title}</h2>
    {@render children()}
    <Waiting {screen} />
  </section>
</div>

<style>
  .lobby {
    overflow-y: auto;
  }
  .pair {
    grid-template-columns: repeat(auto-fit, minmax(min(320px, 100%), 1fr));
  }
</style>
